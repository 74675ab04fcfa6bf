import csv
import io
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew import InputError
from clew.graphs.reading import parse

ROADS = [("a", "b", 2), ("b", "c", Decimal("3.5")), ("c", "d", 4)]


def edges_in(text, **options):
    graph = parse(text, **options)
    edges = zip(graph.tails, graph.heads, graph.weights, strict=True)
    return [(graph.names[tail], graph.names[head], weight) for tail, head, weight in edges]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff# roads, in km\r\n\r\n  a  b\t2 # short\r\n% x\nb c 3.5\n// y\nc d +4e0",
        "a b 2\nb c 3,5\nc d 4",
        "from to km\na b 2\nb c 3.5\nc d 4",
        "Roads of the north\n\na b 2\nb c 3.5\nc d 4",
        "My graph\n\na b 2\nb c 3.5\nc d 4",
        "a b {'weight': 2}\nb c {'weight': 3.5}\nc d {'weight': 4}",
        'a, b, 2\n"b","c","3,5"\nc,d,4,,\n,,\n',
        "Roads;;\n;;\nFrom;To;Length (km)\na;b;2\nb;c;3,5\nc;d;4",
        "Roads, 2024\nSource\tTarget\tWeight\na\tb\t2\nb\tc\t3.5\nc\td\t4",
        "sep=;\nx;y;z\na;b;2\nb;c;3,5\nc;d;4",
        ",weight,target,source,type\n0,2,b,a,road\n1,3.5,c,b,road\n2,4,d,c,road",
        "```csv\n,from,,to,km\n,a,,b,2\n,b,,c,3.5\n,c,,d,4\n```",
        "a\t\tb\t2\nb\t\tc\t3.5\nc\t\td\t4",
    ],
    ids=range(13),
)
def test_forms(text):
    assert edges_in(text) == ROADS


def test_names_with_spaces_and_no_weights():
    for text in 'from,to\nNew York,"Oslo, NO"', "New York\tOslo, NO", '"New York" "Oslo, NO"':
        assert edges_in(text) == [("New York", "Oslo, NO", 1)]
    assert edges_in("0,0 0,1\n0,1 1,1 5") == [("0,0", "0,1", 1), ("0,1", "1,1", 5)]
    assert edges_in("Room 1,Room 2") == [("Room 1", "Room 2", 1)]


@pytest.mark.parametrize(
    ("cells", "weights"),
    [
        (["1,234", "2,5"], ["1.234", "2.5"]),
        (["1,234", "2.5"], ["1234", "2.5"]),
        (["1.234", "2,5"], ["1234", "2.5"]),
        (["1.234", "0.125"], ["1.234", "0.125"]),
        (["1.234,5", "1 000"], ["1234.5", "1000"]),
        (["1,234,567", "−1,000"], ["1234567", "-1000"]),
    ],
)
def test_a_mark_means_the_same_throughout_its_column(cells, weights):
    assert parse("\n".join(f"a;b;{cell}" for cell in cells)).weights == list(map(Decimal, weights))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("start end\nend exit", "--header or --no-header"),
        ("a b x\nb c 2", "--header or --no-header"),
        ("My graph\na b 0.1", "an edge or a title"),
        ("from,to,5\na,b,1", "--header or --no-header"),
        ("3 2\n1 2\n2 3", "numbers of vertices and edges"),
        ("New York Los Angeles\na b", "--header or --no-header"),
        ('a,b,"1,234"', "--decimal"),
        ("a b\t2\nb c\t3", "--delimiter"),
        ("#1,#2,5\na,b,1", "comment or an edge"),
        ("a b 1\nc", "line 2: an edge needs two vertices"),
        ("a\tb\t1\nb\t\t2", "line 2: an edge needs two vertices"),
        ("a,b,1\nb,,2", "line 2: an edge needs two vertices"),
        ("a,b,1\nb,c,3,5", "line 2: this line has 4 columns"),
        ("a b nan", "line 1: the weight"),
        ("a b 2x\nc d 1", "line 1: the weight"),
        ("a b 1e9999", "line 1: the weight"),
        ('a,b,1\n"b,c,2\nc,d,3\n', "line 2: a quotation mark"),
        ("# nothing\n", "no edges"),
    ],
    ids=range(18),
)
def test_nothing_is_guessed_or_skipped(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


def test_the_options_settle_it():
    assert len(edges_in("start end\nend exit", header=False)) == 2
    assert len(edges_in("3 2\n1 2\n2 3", header=True)) == 2
    assert parse('a,b,"1,234"', decimal=".").weights == [1234]
    assert edges_in("a b\t2", delimiter="\t") == [("a b", "2", 1)]


NAMES = st.text("abŁ東 ,;\"'", min_size=1, max_size=6).map(lambda name: f"x{name}x")


@given(st.lists(st.tuples(NAMES, NAMES, st.integers(-99, 99)), min_size=1), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_is_read_back(edges, delimiter):
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=delimiter).writerows([("From", "To", "Weight"), *edges])
    assert edges_in(sheet.getvalue()) == edges
