"""How much more memory the process can have.

On Linux a process is in a *control group* (cgroup), which containers, systemd and Slurm nest. Each
group on the way up to the root may limit the memory of all the processes below it together.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class _Names(NamedTuple):
    """What one version of cgroups calls its files, and the entries of `memory.stat`."""

    limits: tuple[str, ...]
    usage: str
    file_cache: tuple[str, ...]  # counts as used, but is given up when memory is needed


_NAMES = {
    "cgroup2": _Names(
        ("memory.max", "memory.high"), "memory.current", ("active_file", "inactive_file")
    ),
    "cgroup": _Names(
        ("memory.limit_in_bytes",),
        "memory.usage_in_bytes",
        ("total_active_file", "total_inactive_file"),
    ),
}


def free_bytes() -> int:
    """What the machine has free, or less under a control group's limit or `ulimit -v`."""
    process = psutil.Process()
    room = [psutil.virtual_memory().available, *room_in_groups(Path("/proc/self"))]
    if psutil.LINUX and (address_space := process.rlimit(psutil.RLIMIT_AS)[0]) > 0:
        room.append(address_space - process.memory_info().vms)
    return max(min(room), 0)


def room_in_groups(process: Path) -> Iterator[int]:
    """The bytes left under each limit on a process, given its folder in /proc."""
    for group, names in _groups(process):
        statistics = dict(line.split() for line in _read(group / "memory.stat").splitlines())
        cache = sum(int(statistics.get(name, 0)) for name in names.file_cache)
        used = max(int(_read(group / names.usage) or 0) - cache, 0)
        limits = [_read(group / name) for name in names.limits]
        # Version 1 also tells the limit of the groups above, which a container cannot see.
        limits.append(statistics.get("hierarchical_memory_limit", ""))
        yield from (int(limit) - used for limit in limits if limit.isdigit())


def _groups(process: Path) -> Iterator[tuple[Path, _Names]]:
    """The folders of the process's memory group and of those above it, as far as mounted."""
    memberships: dict[str, Path] = {}
    for line in _read(process / "cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or "memory" in controllers.split(","):
            memberships["cgroup" if controllers else "cgroup2"] = Path(path)
    for line in _read(process / "mountinfo").split("\n"):
        place, _, filesystem = line.partition(" - ")
        kind, options = filesystem.split(" ")[0], filesystem.split(" ")[-1].split(",")
        if kind in memberships and (kind == "cgroup2" or "memory" in options):
            top, folder = (Path(_unescaped(field)) for field in place.split(" ")[3:5])
            if memberships[kind].is_relative_to(top):
                group = memberships[kind].relative_to(top)
                yield from ((folder / above, _NAMES[kind]) for above in (group, *group.parents))


def _unescaped(field: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), field)


def _read(path: Path) -> str:
    """A file's text. Not every system or group has every file."""
    with suppress(OSError):
        return path.read_text(errors="surrogateescape").strip()
    return ""
