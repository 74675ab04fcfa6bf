"""The default memory limit, on made-up /proc and cgroup folders."""

import pytest

from clew import memory, shortest_path

UNLIMITED = 9223372036854771712


@pytest.fixture
def room(tmp_path):
    def measure(membership, mounts, files):
        mounts = "".join(f"36 27 0:32 {line}\n" for line in mounts).replace("@", str(tmp_path))
        for name, text in {"cgroup": membership, "mountinfo": mounts, **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")
        return min(memory.room_in_groups(tmp_path), default=None)

    return measure


def test_version_2_counts_the_groups_above_and_what_others_use(room):
    files = {
        "fs/slurm/memory.max": 1000,
        "fs/slurm/memory.current": 900,
        "fs/slurm/memory.stat": "anon 700\nactive_file 50\ninactive_file 150",
        "fs/slurm/job/memory.max": 800,
        "fs/slurm/job/memory.current": 100,
        "fs/slurm/job/step/memory.max": "max",
        "fs/other/memory.max": 1,
    }
    mounts = ["/ / rw - ext4 /dev/sda rw", "/ @/fs rw shared:9 - cgroup2 cgroup2 rw,nsdelegate"]
    assert room("0::/slurm/job/step", mounts, files) == 300
    assert room("0::/slurm/job/step", mounts, files | {"fs/slurm/job/memory.high": 350}) == 250


def test_version_1_beside_version_2(room):
    files = {
        "memory/memory.limit_in_bytes": UNLIMITED,
        "memory/user.slice/memory.limit_in_bytes": 1000,
        "memory/user.slice/memory.usage_in_bytes": 700,
        "memory/user.slice/memory.stat": "inactive_file 5\ntotal_inactive_file 100",
        "memory/user.slice/a:b/memory.limit_in_bytes": UNLIMITED,
        "cpu/memory.limit_in_bytes": 1,
    }
    mounts = [
        "/ @/cpu rw - cgroup cgroup rw,cpu",
        "/ @/memory rw - cgroup cgroup rw,memory",
        "/ @/unified rw - cgroup2 cgroup2 rw",
    ]
    assert room("4:memory:/user.slice/a:b\n1:cpu:/\n0::/", mounts, files) == 400


def test_a_container_sees_its_own_group_as_the_top(room):
    files = {
        "the fs/memory.limit_in_bytes": UNLIMITED,
        "the fs/memory.usage_in_bytes": 100,
        "the fs/memory.stat": "hierarchical_memory_limit 500",
    }
    mounts = [r"/docker/a\134x2db @/the\040fs ro - cgroup cgroup rw,cpu,memory"]
    assert room(r"3:cpu,memory:/docker/a\x2db", mounts, files) == 400


def test_a_system_without_groups_has_no_limit(tmp_path):
    assert list(memory.room_in_groups(tmp_path)) == []


def test_a_full_group_stops_a_search_that_has_no_budget(monkeypatch):
    monkeypatch.setattr(memory, "room_in_groups", lambda _: [2**20])
    monkeypatch.setattr("clew.budget.DEFAULT_MEMORY_DELAY", 0)
    result = shortest_path(0, lambda n: [n + 1], (10**7).__eq__)
    assert "half of the free memory" in result.reason
