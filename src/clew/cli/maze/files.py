"""The mazes that `clew maze run` and `judge` read: from files, folders or a table of runs."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from clew.cli.files import check_outputs, load, source_name
from clew.cli.output import notice
from clew.errors import InputError
from clew.maze import Maze, parse
from clew.maze.protocol.notation import MAZE_MEGABYTES
from clew.maze.protocol.route import require_exit
from clew.maze.reading import misleading_marks
from clew.text import plural

if TYPE_CHECKING:
    from clew.contest import Case, Record

MAZE_ENDINGS = (".in", ".txt")


class MazeReader:
    """Says each notice once when its `with` block ends, however many files it is about."""

    def __init__(self) -> None:
        self._noted: dict[str, list[str]] = {}

    def __enter__(self) -> MazeReader:
        return self

    def __exit__(self, *_: object) -> None:
        for note, (first, *others) in self._noted.items():
            more = f" and {plural(len(others), 'other file')}" if others else ""
            notice(f"{source_name(first)}{more}: {note}")

    def read(self, path: str) -> Maze:
        """The maze in a file, if it has a way out."""

        def playable(text: str) -> Maze:
            maze = parse(text)
            for note in misleading_marks(text):
                self._noted.setdefault(note, []).append(path)
            require_exit(maze.size, maze.walls)
            return maze

        try:
            return load(path, playable, MAZE_MEGABYTES)
        except InputError as error:
            from clew.contest.process.command import RECIPES

            if os.path.splitext(path)[1].lower() in RECIPES:
                error.cause += "; if it is part of the solver's command, put that after --"
            raise


def cases_in_paths(args: Namespace) -> tuple[list[Case], list[str]]:
    """The mazes to judge, and the files that are left out.

    A bad file that was named is refused. One found in a folder is reported and left out, since
    collections of micromouse mazes hold many that were never meant to be crossed to this exit.
    """
    from clew.contest import Case
    from clew.contest.judging.records import plain_path

    files: dict[str, bool] = {}  # whether each was named outright
    for path in args.paths:
        found = list(_maze_files(path)) if os.path.isdir(path) else [path]
        if not found:
            raise InputError("this folder has no .in or .txt file", source=source_name(path))
        files |= {file: files.get(file, False) or file == path for file in found}
    check_outputs(args, files)
    cases, bad = [], []
    with MazeReader() as reader:
        for file in files:
            try:
                size, walls = reader.read(file)
                cases.append(Case(size, None, plain_path(file), walls))
            except InputError as error:
                if len(files) == 1:
                    raise
                notice(str(error))
                bad.append(file)
    if not cases or any(files[file] for file in bad):
        advice = "; leave out the bad ones, or name their folder to judge the rest" if cases else ""
        raise InputError(f"{len(bad):,} of {len(files):,} files cannot be judged{advice}")
    return cases, bad


def _maze_files(folder: str) -> Iterator[str]:
    def refuse(error: OSError) -> None:
        raise InputError(f"cannot read it: {error.strerror}", source=source_name(error.filename))

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(MAZE_ENDINGS) and not name.startswith("."):
                yield os.path.join(parent, name)


def cases_of_records(args: Namespace, records: Iterable[Record]) -> list[Case]:
    """The mazes of `--against`."""
    from clew.contest import Case

    cases = [Case(record.size, record.seed, record.file) for record in records]
    files = dict.fromkeys(case.file for case in cases if case.file)
    check_outputs(args, files)
    try:
        with MazeReader() as reader:
            mazes = {file: reader.read(file) for file in files}
        for size, _, file, _ in cases:
            if file and mazes[file].size != size:
                cause = f"it is {mazes[file].size} wide, and was {size}"
                raise InputError(cause, source=source_name(file))
    except InputError as error:
        error.cause += "; --against needs the files as they were, from the same working folder"
        raise
    return [case._replace(walls=mazes[case.file].walls) if case.file else case for case in cases]
