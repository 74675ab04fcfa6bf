"""Edge lists, CSV and TSV that need no option."""

import random
from decimal import Decimal

import pytest

from clew import InputError
from clew.graphs import parse
from tests.graphs.reading.support import cases, edges, edges_in

ROADS = {
    "comments": "\ufeff# roads, in km\r\n\r\n  a  b\t2 # short\r\n% x\nb c 3.5\n// y\nc d +4e0",
    "edge put out of use": "a b 2\n#a c 9\nb c 3.5\n# a d 9\nc d 4",
    "edge put out of use in CSV": "a,b,2\n# a,c,9\nb,c,3.5\nc,d,4",
    "comment after tabs": "a\tb\t2 # short\nb\tc\t3.5\nc\td\t4",
    "decimal comma": "a b 2\nb c 3,5\nc d 4",
    "decimal commas throughout": "a b 2,0\nb c 3,5\nc d 4,0",
    "decimal commas and semicolons": "a;b;2,0\nb;c;3,5\nc;d;4,0",
    "header": "from to km\na b 2\nb c 3.5\nc d 4",
    "header with a unit": "From To Length (in km)\na b 2\nb c 3.5\nc d 4",
    "header in a comment": "#source,target,weight\na,b,2\nb,c,3.5\nc,d,4",
    "wide header in a comment": "# id from to km\n7 a b 2\n8 b c 3.5\n9 c d 4",
    "decimal commas between spaced ends": "from km to\na 2,0 b\nb 3,5 c\nc 4,0 d",
    "decimal commas before spaced ends": "Roads\nkm from to\n2,0 a b\n3,5 b c\n4,0 c d",
    "an unknown title over fractions": "Preis,from,to\n2,a,b\n3.5,b,c\n4,c,d",
    "header that is also an edge": "a,b,weight\na,b,2\nb,c,3.5\nc,d,4",
    "header in Polish": "skąd;dokąd;odległość\na;b;2\nb;c;3,5\nc;d;4",
    "header without the weight": "from,to\na,b,2\nb,c,3.5\nc,d,4",
    "unknown titles": "name,friend,closeness\na,b,2\nb,c,3.5\nc,d,4",
    "titles in a comment, weight first": "# w from to\n2 a b\n3.5 b c\n4 c d",
    "title": "Roads of the north\n\na b 2\nb c 3.5\nc d 4",
    "title of two words": "My graph\n\na b 2\nb c 3.5\nc d 4",
    "title of one word": "Roads\na b 2\nb c 3.5\nc d 4",
    "title with ends in it": "Roads from north to south\n\na b 2\nb c 3.5\nc d 4",
    "title with a year": "Roads of Norway in 2024\n\na b 2\nb c 3.5\nc d 4",
    "title over CSV": "Roads of the north\n\na,b,2\nb,c,3.5\nc,d,4",
    "titles over a header": "Roads\nOn 2024-01-05\nby Ann\nfrom,to,km\na,b,2\nb,c,3.5\nc,d,4",
    "padded title": "Roads;;\n;;\nFrom;To;Length (km)\na;b;2\nb;c;3,5\nc;d;4",
    "title with a comma": "Roads, 2024\nSource\tTarget\tWeight\na\tb\t2\nb\tc\t3.5\nc\td\t4",
    "quotes and padding": 'a, b, 2\n"b" ,"c","3,5"\nc,d,4,,\n,,\n',
    "tabs after commas": "a,\tb,\t2\nb,\tc,\t3.5\nc,\td,\t4",
    "Excel's sep": "sep=;\nx;y;z\na;b;2\nb;c;3,5\nc;d;4",
    "pandas": ",weight,target,source,type\n0,2,b,a,road\n1,3.5,c,b,road\n2,4,d,c,road",
    "pandas with unknown titles": ",left,right,km\n0,a,b,2\n1,b,c,3.5\n2,c,d,4",
    "Gephi": "Source,Target,Type,Id,Label,Weight\na,b,Undirected,0,,2\nb,c,,1,,3.5\nc,d,,2,,4",
    "empty columns": "```csv\n,from,,to,km\n,a,,b,2\n,b,,c,3.5\n,c,,d,4\n```",
    "empty column and no header": ",a,b,2\n,b,c,3.5\n,c,d,4",
    "Markdown": "| from | to | km |\n|---|---|--:|\n| a | b | 2 |\n| b | c | 3.5 |\n| c | d | 4 |",
    "doubled tabs": "a\t\tb\t2\nb\t\tc\t3.5\nc\t\td\t4",
    "tabs that line up": "a\t\tb\t2\nb\tc\t\t3.5\nc\td\t4",
    "tabs or spaces": "a\tb 2\nb\tc\t3.5\nc d 4",
    "year beside the weight": "from,to,year,km\na,b,1999,2\nb,c,2001,3.5\nc,d,1987,4",
    "notes left off": 'from,to,km,note\na,b,2,"wet,\n# and steep"\nb,c,3.5\nc,d,4,A1',
    "compound title": "from,to,line length\na,b,2\nb,c,3.5\nc,d,4",
    "named ends": "to_stop,from_stop,minutes\nb,a,2\nc,b,3.5\nd,c,4",
    "places that are no ends": "from_x,to_x,origin,dest,km\n,,a,b,2\n,,b,c,3.5\n,,c,d,4",
}
OTHERS = {
    "more edges claimed than there are": (
        "5 6\n4 5\n3 4\n2 3\n1 2",
        "5|6 / 4|5 / 3|4 / 2|3 / 1|2",
    ),
    "u and v over capitals": ("u v\nS 1\n1 T", "S|1 / 1|T"),
    "coordinates round a weight": ("from km to\n0,0 5 0,1\n0,1 6 1,1", "0,0|0,1|5 / 0,1|1,1|6"),
    "a star round a": ("a 1 5\na 2 7", "a|1|5 / a|2|7"),
    "a matching": ("1 4 2\n2 5 3\n3 6 4", "1|4|2 / 2|5|3 / 3|6|4"),
    "weights that equal an end": ("1 3 3\n2 4 4", "1|3|3 / 2|4|4"),
    "R's titles over numbers": ("V1,V2\n1,2\n2,3", "1|2 / 2|3"),
    "vertices' titles over numbers": ("user_id,friend_id\n1,2\n2,3", "1|2 / 2|3"),
    "names with spaces": ('from,to\nNew York,"Oslo, NO"', "New York|Oslo, NO"),
    "names with spaces and tabs": ("New York\tOslo, NO", "New York|Oslo, NO"),
    "quoted names": ('"New York" "Oslo, NO"', "New York|Oslo, NO"),
    "quoted syntax": ('"a:" "->" 2', "a:|->|2"),
    "names with numbers": ("Room 1,Room 2\nRoom 2,Room 4", "Room 1|Room 2 / Room 2|Room 4"),
    "surnames first": ("Doe, J;Roe, R;2\nRoe, R;Poe, E;3", "Doe, J|Roe, R|2 / Roe, R|Poe, E|3"),
    "punctuation": ("O'Hare C++\nC++ C#\nC# 10.0.0.1", "O'Hare|C++ / C++|C# / C#|10.0.0.1"),
    "addresses": ("http://a.org/?x=1 db:b", "http://a.org/?x=1|db:b"),
    "coordinates": ("0,0 0,1\n0,1 end 5", "0,0|0,1 / 0,1|end|5"),
    "coordinates and semicolons": ("0,0;0,1;5", "0,0|0,1|5"),
    "tuples": ("(0, 0) (0, 1) 2\n(0, 1) (1,1)", "(0, 0)|(0, 1)|2 / (0, 1)|(1,1)"),
    "a missing weight": ("1 2\n2 3 5\n1 3", "1|2 / 2|3|5 / 1|3"),
    "letters that could be titles": ("u v\nv x", "u|v / v|x"),
    "letters as titles": ("u,v\n1,2", "1|2"),
    "names that could be titles": ("node1 node2\nnode2 node4", "node1|node2 / node2|node4"),
    "numbered titles": ("node1,node2\nAnn,Bob", "Ann|Bob"),
    "start and end as names": ("start end 5\nend exit 2", "start|end|5 / end|exit|2"),
    "a word called to": ("from,to,weight\nto,do,2", "to|do|2"),
    "words beside the ends": ("from,word,to\na,ab,b\nb,bc,c", "a|b / b|c"),
    "SNAP": ("# Nodes: 3 Edges: 2\n# FromNodeId\tToNodeId\n0\t1\n0\t2", "0|1 / 0|2"),
    "symmetric like a matrix": ("1 2 3\n2 3 4\n3 4 5", "1|2|3 / 2|3|4 / 3|4|5"),
    "there and back": ("0 1\n1 0", "0|1 / 1|0"),
    "large weights": ("a b 1000000007\nb c 1000000009", "a|b|1000000007 / b|c|1000000009"),
    "three decimals": ("a b 1.200\nb c 950", "a|b|1.2 / b|c|950"),
    "many digits": (f"a b 0.{'1' * 40}", f"a|b|0.{'1' * 40}"),
    "two kinds of vertex": ("Ann,1\nAnn,2\nBob,1", "Ann|1 / Ann|2 / Bob|1"),
    "titles in any language": ("miasto,sąsiad\na,b\nb,c", "a|b / b|c"),
    "words over numbers": ("caller callee\n1 2\n2 3", "1|2 / 2|3"),
    "a long title": ("New York and Los Angeles\na b", "a|b"),
    "a lone edge": ("a b", "a|b"),
    "a loop by itself": ("a a\nb c", "a|a / b|c"),
    "a word among numbers": ("S 1 5\n1 2 3\nS 2 4\n2 3 1", "S|1|5 / 1|2|3 / S|2|4 / 2|3|1"),
    "pandas' numbers as titles": (",0,1,2\n0,a,b,5\n1,b,c,6", "a|b|5 / b|c|6"),
    "codes as ends": ("day,origin_code,dest_code\nMon,a,b", "a|b"),
    "a name that starts with a number": (
        "from,to,name\na,b,5th St\nb,c,Elm\nc,d,Oak",
        "a|b / b|c / c|d",
    ),
    "a quoted line break": ('"1 High St,\nLeeds",York,2', "1 High St,\nLeeds|York|2"),
    "a comment that says undirected": ("# Undirected graph\n1 2\n2 3", "1|2 / 2|3"),
    "a vertex called c or p": ("c d 1\np q 2", "c|d|1 / p|q|2"),
}


@pytest.mark.parametrize("text", **cases(ROADS))
def test_the_same_roads_however_they_are_saved(text):
    assert edges_in(text) == edges("a|b|2 / b|c|3.5 / c|d|4")


@pytest.mark.parametrize(("text", "right"), **cases(OTHERS))
def test_other_graphs(text, right):
    assert edges_in(text) == edges(right)


MARKS = {
    "decimal commas": ("1,234 | 2,5", "1.234 2.5"),
    "thousands commas": ("1,234 | 2.5", "1234 2.5"),
    "thousands points": ("1.234 | 2,5", "1234 2.5"),
    "decimal points": ("1.234 | 0.125", "1.234 0.125"),
    "millions with points": ("1.234.567 | 1.000", "1234567 1000"),
    "spaces": ("1.234,5 | 1 000", "1234.5 1000"),
    "millions": ("1,234,567 | −1,000", "1234567 -1000"),
}


@pytest.mark.parametrize(("cells", "weights"), **cases(MARKS))
def test_a_mark_means_the_same_throughout_its_column(cells, weights):
    text = "\n".join(f"a;b;{cell}" for cell in cells.split(" | "))
    assert parse(text).weights == list(map(Decimal, weights.split()))


def test_each_edge_knows_its_line():
    graph = parse('Roads\n\nfrom,to,note\na,b,"x\ny"\n# shut\nb,c,')
    assert (graph.lines, graph.weight_name) == ([4, 7], None)


def test_a_column_that_states_the_direction():
    text = "Source,Target,Type\na,b,Directed\nb,a,Directed"
    assert parse(text).directed
    assert edges_in(text, directed=False) == edges("a|b")


@pytest.mark.parametrize("edge", ["1 2", "1 2 {}"], ids=["a table", "networkx's edge list"])
def test_comments_that_state_the_direction(edge):
    assert parse(f"% asym unweighted\n{edge}").directed
    assert not parse(f"% sym unweighted\n{edge}").directed
    assert not parse(f"% asym unweighted\n{edge}", directed=False).directed
    with pytest.raises(InputError, match=r"line 2: .* directed=True"):
        parse(f"# Links\n# Directed graph\n{edge}")


@pytest.mark.parametrize("text", ["0,2,9\n,0,3\n,,0", "- - -\n2 - -\n9 3 -"])
def test_a_matrix_with_one_half_blank(text):
    with pytest.raises(InputError, match="directed=False"):
        parse(text, format="matrix")
    assert parse(text, format="matrix", directed=False).weights == [2, 9, 3]


def test_a_matrix_with_one_half_zero_is_one_way():
    assert parse("0 2\n0.0e+00 0", format="matrix").directed


@pytest.mark.parametrize("mark", [" ", ",", "\t"], ids=["spaces", "commas", "tabs"])
def test_ordinary_lists_just_read(mark):
    rng = random.Random(0)
    for name in str, "v{}".format, "abcdefghijklmnopqrstuvwxyz".__getitem__:
        for _ in range(100):
            width = rng.choice([2, 3])
            ends = [map(name, rng.sample(range(12), 2)) for _ in range(rng.randint(14, 30))]
            rows = [[*pair, str(rng.randint(-9, 99))][:width] for pair in ends]
            text = "\n".join(map(mark.join, rows))
            assert edges_in(text) == edges(" / ".join(map("|".join, rows)))
