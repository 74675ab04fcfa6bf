import csv
import io

import pytest
from scipy import stats

from clew import InputError, contest
from clew.contest.judging.records import plain_path, read_records, write_records
from clew.maze import Verdict

RECORDS = [
    contest.Record(10, 2**48 - 1, None, Verdict.ACCEPTED, 40, 350),
    contest.Record(16, None, './a "b",\n;c', Verdict.CPU_TIME_EXCEEDED, 0, 380),
]
TABLE = write_records(RECORDS)


def resaved(change=list, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(map(change, csv.reader(io.StringIO(TABLE))))
    return text.getvalue()


SAVED = {
    "as written": TABLE,
    "semicolons": resaved(delimiter=";"),
    "tabs": resaved(delimiter="\t"),
    "all quoted": resaved(quoting=csv.QUOTE_ALL),
    "columns moved": resaved(lambda row: ["note", *reversed(row)]),
    "a title and blank rows": f"Tuesday's verdicts\n\n{TABLE},,,\n# so far, so good\n\n",
    "through pandas": TABLE.replace("655,", "655.0,"),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_table_is_read_back(text):
    assert read_records(text) == RECORDS


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("verdict", "result", "no line has the titles"),
        (str(2**48 - 1), "2.81475E+14", "line 2: the seed 2.81475E.14 has lost its last digits"),
        (str(2**48 - 1), "", "line 2: a run has either a seed or a file"),
        ("accepted", "fine", 'line 2: "fine" is not a verdict'),
        ("\n10,", "\n9,", "line 2: size must be a whole number from 10 to 200"),
        ("\n10,", "\n#REF!,", 'line 2: size must be .*, not "#REF!"'),
        (",40,350,,", "", "line 2: this row has 4 cells"),
    ],
    ids=["titles", "rounded seed", "no maze", "verdict", "size", "error cell", "short row"],
)
def test_faults_are_named(old, new, message):
    with pytest.raises(InputError, match=message):
        read_records(TABLE.replace(old, new))


@pytest.mark.parametrize("name", ["=1+1.txt", "+a.in", "-a.in", "@a.in", "\ta.in", "007", "1.5"])
def test_a_name_that_a_spreadsheet_would_change_becomes_a_path(name):
    assert plain_path(name) == f"./{name}"
    assert [plain_path(path) for path in ("a.txt", "/m/=a", "../1")] == ["a.txt", "/m/=a", "../1"]


def runs(*all_steps):
    verdicts = (
        Verdict.CRASHED if not steps else Verdict.OVER_BUDGET if steps > 350 else Verdict.ACCEPTED
        for steps in all_steps
    )
    return [contest.Record(10, 1, None, *run, 350) for run in zip(verdicts, all_steps, strict=True)]


def test_a_comparison_agrees_with_scipys_tests():
    before, after = runs(400, 90, 500, 70, 60, 0, 50), runs(300, 80, 200, 75, 60, 40, 0)
    comparison = contest.compare(before, after)
    paired = stats.ttest_rel([300, 80, 200, 75, 60], [400, 90, 500, 70, 60])
    assert comparison.interval == pytest.approx(tuple(paired.confidence_interval()))
    assert comparison[:2] == (5, -81.0)
    assert (comparison.fewer, comparison.more) == (3, 1)
    assert comparison.gained == [(before[at], after[at]) for at in (0, 2, 5)]
    assert comparison.lost == [(before[6], after[6])]
    assert comparison.p_value == pytest.approx(stats.binomtest(3, 4).pvalue)
    uneven = comparison._replace(fewer=32, more=8)
    assert uneven.steps_p_value == pytest.approx(stats.binomtest(32, 40).pvalue)


def test_too_few_runs_give_no_interval():
    assert contest.compare(runs(50), runs(40)) == (1, -10, None, 1, 0, [], [], 1)
    assert contest.compare(runs(0), runs(0)) == (0, None, None, 0, 0, [], [], 1)


def test_other_mazes_are_not_compared():
    with pytest.raises(InputError, match="run 1 is on another maze"):
        contest.compare(RECORDS, RECORDS[::-1])
