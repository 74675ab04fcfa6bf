from clew.elevator.solver.certificate import build, certify
from clew.elevator.solver.table_file import table


def test_the_table_is_what_the_project_builds_and_is_certified():
    entries = table().entries
    assert build() == entries
    assert certify(entries) == (4_629_168, 0)
    solvable = next(at for at in range(300_000, len(entries)) if entries[at])
    assert certify(entries[:solvable] + bytes([entries[solvable] + 2]) + entries[solvable + 1 :])[1]
