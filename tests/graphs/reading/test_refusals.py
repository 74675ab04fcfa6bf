"""Files that could be read in two ways or in none, and the advice that they get."""

import re
import shlex

import pytest

from clew import InputError
from clew.cli.arguments import Parser
from clew.cli.graph_file import add_reading_options, read_graph
from clew.graphs import parse
from tests.graphs.reading.support import cases, edges, edges_of

PATH = "1|2 / 2|3 / 3|4"
# A file; then each piece of advice that its refusal must give, with the graph that results.
ADVICE = {
    "counts": ("5 3\n1 2\n2 3\n3 4", {"--header": PATH, "--no-header": f"5|3 / {PATH}"}),
    "counts over weights": ("4 9\n1 2 5\n2 3 6", {"--header": "1|2|5 / 2|3|6"}),
    "counts over names": ("3 2\na b\nb c", {"--header": "a|b / b|c"}),
    "counts and a source": ("4 3 1\n1 2 1\n2 3 1\n3 4 1", {"--header": PATH}),
    "counts of a matrix": ("4 4 3\n1 2 1\n2 3 1\n3 4 1", {"--header": PATH}),
    "counts on two lines": ("4\n3\n1 2\n2 3\n3 4", {"--header": PATH}),
    "counts after that of cases": ("1\n4 3\n1 2\n2 3\n3 4", {"--header": PATH}),
    "counts of a ring": ("3 3\n1 2\n2 3\n3 1", {"--header": "1|2 / 2|3 / 3|1"}),
    "counts over any numbers": ("3 2\n10 20\n20 30", {"--header": "10|20 / 20|30"}),
    "counts and a last row of zeros": (
        "4 3\n1 2\n2 3\n3 4\n0 0",
        {"--no-header": f"4|3 / {PATH} / 0|0"},
    ),
    "whole numbers before the ends": ("Linie,from,to\n7,a,b\n3,b,c", {"--unweighted": "a|b / b|c"}),
    "whole numbers between the ends": ("from,via,to\n1,5,2\n2,7,3", {"--unweighted": "1|2 / 2|3"}),
    "counts of an oblong matrix": ("3 4 2\n1 2\n2 4", {"--header": "1|2 / 2|4"}),
    "size of a tree": ("4\n1 2\n2 3\n3 4", {"--header": PATH}),
    "numbered columns": ("0,1,2\na,b,5\nb,c,6\nc,d,7", {"--header": "a|b|5 / b|c|6 / c|d|7"}),
    "titles or names": (
        "start end\nend exit",
        {"--header": "end|exit", "--no-header": "start|end / end|exit"},
    ),
    "a year as a title": ("from,to,2019\na,b,7", {"--header": "a|b|7"}),
    "title or edge": ("My graph\na b 2", {"--header": "a|b|2", "--no-header": "My|graph / a|b|2"}),
    "title with a number": ("Road network 2024\n\na b 2\nb c 3", {"--header": "a|b|2 / b|c|3"}),
    "no value": ("p,q,N/A\nb,c,2", {"--unweighted": "p|q / b|c"}),
    "words as weights": ("a b red\nb c blue", {"--ends 1,2": "a|b / b|c"}),
    "a blank weight": ("from,to,km\na,b,2\nb,c,", {"--unweighted": "a|b / b|c"}),
    "a year": ("from,to,year\na,b,1999", {"--unweighted": "a|b", "--weight year": "a|b|1999"}),
    "years under another title": (
        "from,to,anno\na,b,1999\nb,c,2004",
        {"--unweighted": "a|b / b|c"},
    ),
    "a year in a comment": ("# from to year\na b 1999", {"--unweighted": "a|b"}),
    "moments": ("1 2 1082040961\n2 3 1082155839", {"--unweighted": "1|2 / 2|3"}),
    "a route": ("from,to,route\na,b,12", {"--unweighted": "a|b"}),
    "two measures": (
        "from,to,km,travel time\na,b,2,3",
        {"--weight km": "a|b|2", "--weight 'travel time'": "a|b|3"},
    ),
    "four columns": ("1 2 4 900\n2 3 7 960", {"--ends 1,2 --weight 3": "1|2|4 / 2|3|7"}),
    "four columns with an id": ("7,a,b,4\n8,b,c,5", {"--ends 2,3 --weight 4": "a|b|4 / b|c|5"}),
    "four unknown titles": (
        "firm,up,down,km\nX,a,b,4\nY,b,c,5",
        {"--ends up,down --weight km": "a|b|4 / b|c|5"},
    ),
    "an id before unknown titles": (
        "id,up,down\n7,1,2\n8,2,3\n9,3,4",
        {"--ends up,down --unweighted": PATH},
    ),
    "from and to as years": (
        "boss,worker,from,to\na,b,1990,1995\nb,c,1992,1999",
        {"--ends boss,worker --unweighted": "a|b / b|c"},
    ),
    "ids and names": (
        "from_id,to_id,from_name,to_name\n1,2,a,b",
        {"--ends from_name,to_name --unweighted": "a|b"},
    ),
    "R's row names": (
        '"from" "to" "km"\n"1" "a" "b" 2\n"2" "b" "c" 3',
        {"--ends 2,3 --weight 4": "a|b|2 / b|c|3"},
    ),
    "sentences": (
        "London to Dublin = 464\nDublin to Belfast = 141",
        {"--ends 1,3 --weight 5": "London|Dublin|464 / Dublin|Belfast|141"},
    ),
    "weight first": ("2.5 1 2\n3 2 3", {"--ends 2,3 --weight 1": "1|2|2.5 / 2|3|3"}),
    "arrows": ("1 -> 2\n2 -> 3\n3 -> 4", {"--ends 1,3 --directed": PATH}),
    "dashes": ("1 - 2\n2 - 3\n3 - 4", {"--ends 1,3": PATH}),
    "arrows between words": ("a -> b\nb -> c", {"--ends 1,3 --directed": "a|b / b|c"}),
    "arrows and weights": ("1 -> 2 7\n2 -> 3 8", {"--ends 1,3 --weight 4": "1|2|7 / 2|3|8"}),
    "triples": ("1 to 2\n2 knows 3\n3 to 4", {"--ends 1,3 --unweighted": PATH}),
    "named edges": ("x 1 2\ny 2 3\nz 3 4", {"--ends 2,3 --unweighted": PATH}),
    "numbered edges": ("n,p,q\n7,1,2\n8,2,3\n9,3,4", {"--ends p,q --unweighted": PATH}),
    "an id run together": ("from,to,roadid\na,b,12", {"--unweighted": "a|b"}),
    "a limit and a length": ("from,to,max_weight,length\na,b,40,3", {"--weight length": "a|b|3"}),
    "large weights first": (
        "12.5 1 2\n30 5 7\n8 2 9",
        {"--ends 2,3 --weight 1": "1|2|12.5 / 5|7|30 / 2|9|8"},
    ),
    "a spreadsheet's error": ("p,q,#DIV/0!\nb,c,2", {"--unweighted": "p|q / b|c"}),
    "a matrix with loops": (
        "1 2 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0",
        {"--format matrix": "1|1 / 1|2|2 / 2|2"},
    ),
    "genes": ("G1 pp G2\nG2 pd G3", {"--ends 1,3": "G1|G2 / G2|G3"}),
    "titled triples": ("who,does,whom\na,knows,b\nb,likes,c", {"--ends who,whom": "a|b / b|c"}),
    "a stated direction": ("directed\n1 2\n2 3\n3 4", {"--directed": PATH}),
    "neighbours in quotes": ('a,"b,c"\nb,"c,d"', {"--format adjacency": "a|b / a|c / b|c / b|d"}),
    "matrix under names": ("a b c\n0 5 0\n5 0 7\n0 7 0", {"--format matrix": "a|b|5 / b|c|7"}),
    "matrix with dashes": ("- 5 2\n5 - -\n2 - -", {"--format matrix": "1|2|5 / 1|3|2"}),
    "DIMACS without its p": ("e 1 2\ne 2 3\ne 3 4", {"--ends 2,3 --unweighted": PATH}),
    "neighbours": (
        "a: b\nb: c",
        {"--format adjacency": "a|b / b|c", "--format edgelist": "b:|c"},
    ),
    "neighbours with commas": ("a: b, c\nb: c, d", {"--format adjacency": "a|b / a|c / b|c / b|d"}),
    "matrix": (
        "0 5 2\n5 0 7\n2 7 0",
        {"--format matrix": "1|2|5 / 1|3|2 / 2|3|7", "--format edgelist": "0|5|2 / 5|0|7 / 2|7|0"},
    ),
    "matrix after its size": ("2\n0 5\n6 0", {"--format matrix": "1|2|5 / 2|1|6"}),
    "matrix with names": (",a,b\na,0.0,2.5\nb,2.5,0.0", {"--format matrix": "a|b|2.5"}),
    "matrix with loops": ("1 1 0\n0 0 1\n0 0 0", {"--format matrix": "1|1 / 1|2 / 2|3"}),
    "lone comma": ('a,b,"1,234"', {"--decimal .": "a|b|1234", "--decimal ,": "a|b|1.234"}),
    "lone point": ("a;b;1.200", {"--decimal .": "a|b|1.2", "--decimal ,": "a|b|1200"}),
    "tabs or spaces": ("a b\t2", {"--delimiter space": "a|b|2", "--delimiter tab": "a b|2"}),
    "commas or semicolons": ("a,b,2,x;y", {"--delimiter semicolon": "a,b,2,x|y"}),
    "hash ids": (
        "id,from,to\n#1,a,b\n2,b,c",
        {"--no-comments": "a|b / b|c", "--comments": "b|c"},
    ),
    "hashtags": ("#x #y 2\n#y z 3", {"--no-comments": "#x|#y|2 / #y|z|3"}),
    "mixed directions": (
        "*Vertices 3\n*Arcs\n1 2\n*Edges\n2 3",
        {"--directed": "1|2 / 2|3 / 3|2", "--undirected": "1|2 / 2|3"},
    ),
    "a flow's numbers": ("p min 2 1\na 1 2 0 4 9", {"--weight 6": "1|2|9"}),
    "a lost size line": (
        "%%MatrixMarket matrix coordinate pattern general\n%4 4 3\n1 2\n2 3\n3 4",
        {"--format edgelist": PATH},
    ),
    "a repeated entry": (
        "%%MatrixMarket matrix coordinate real general\n2 2 2\n1 2 3\n1 2 4",
        {"--format edgelist --header --directed": "1|2|3 / 1|2|4"},
    ),
    "two attributes": ("a b {'km': 2, 'time': 3}", {"--weight time": "a|b|3"}),
    "an attribute that some lack": ("a b {'km': 2}\nb c {}", {"--weight km": "a|b|2 / b|c"}),
}
# Files that no option can mend, with what their refusal must say.
FAULTS = {
    "one vertex": ("a b 1\nc", "line 2: an edge needs two vertices"),
    "a blank end": ("a,b,1\nb,,2", "line 2: an edge needs two vertices"),
    "a blank end between tabs": ("a\tb\t1\nb\t\t2", "line 2: an edge needs two vertices"),
    "a lost end": ("a b 120\nb 300\nc d 300", 'line 2: "300" could be a vertex'),
    "a lost cell": ("id,from,to,km,year\n1,1,2,5,1990\n2,2,6,1991", "line 3: .* 4 columns, not 5"),
    "a total": ("from,to,km\na,b,1\nTotal,,1", "line 3: an edge needs two vertices"),
    "a cell too many": ("a,b,1\nb,c,3,5", "line 2: this line has 4 columns"),
    "a space in a name": ("a b 1\nNew York b 2\nb c 3", "line 2: .* quote any cell"),
    "another delimiter": ("a,b,1\nb c 2\nc d 3", "line 1: .* syntax"),
    "another delimiter and other names": ("x;y;9\nb,c,2\nc,d,3", "line 1: .* syntax"),
    "a lost column": ("from,km\nOslo,5\nRome,6", "which columns are the ends"),
    "a stray quote": ('a,b,1\n"b,c,2\nc,d,3\n', "line 2: a quotation mark"),
    "a stray quote in a note": ('from,to,note\na,b,"x\nb,c,"y"', "line 2: a quotation mark"),
    "a stray quote among spaces": ('a "b 1', "line 1: a quotation mark"),
    "nan": ("a b nan", "line 1: the weight"),
    "a unit": ("a b 2x\nc d 1", "line 1: the weight"),
    "a price": ("a,b,$2\nc,d,1", "line 1: the weight"),
    "a huge weight": ("a b 1e9999", "line 1: the weight"),
    "a huger weight": (f"a b 1e{'9' * 30}", "line 1: the weight"),
    "nothing": ("# nothing\n", "no edges"),
    "only a header": ("from,to,km", "no edges"),
    "tuples": ("(1, 2)\n(2, 3)", "line 1: an edge needs two vertices"),
    "a list of tuples": ("(1, 2, 5),\n(2, 3, 6),", "syntax"),
    "lists": ("[1, 2]\n[2, 3]", "syntax"),
    "joined ends": ("a-b 5\nb-c 6", "run together"),
    "joined arrows": ("a->b 5\nb->c 6", "syntax|run together"),
    "a joined weight": ("a,b 5\nb,c 6", "commas or at spaces"),
    "a weight after a colon": ("a b:5\nb c:6", "run together"),
    "Mermaid": ("graph TD\nA --> B\nB --> C", "syntax|title"),
    "a query after the edges": ("3 2\n1 2 5\n2 3 6\n1 3", "line 1: .* could count"),
    "counts in words": ("Nodes 3\nEdges 2\n1 2\n2 3", "line 1: .* an edge or titles"),
    "counts of edges listed twice": ("3 2\n1 2\n2 1\n2 3\n3 2", "line 1: .* could count"),
    "both halves of a symmetric matrix": (
        "%%MatrixMarket matrix coordinate real symmetric\n2 2 2\n2 1 3\n1 2 4",
        "line 4: .* the same place as that on line 3",
    ),
    "a p line with one count": ("p edge 3\ne 1 2\ne 2 3", "line 1: a DIMACS graph starts"),
    "counts after a p": ("p 3 2\n1 2\n2 3", "line 1: .* an edge or titles"),
    "Pajek's arcs alone": ("*Arcs\n1 2\n3 2", "it needs .Vertices"),
    "a title above GraphML": ("My graph\n<graphml>\n</graphml>", "line 1: .* not well-formed XML"),
    "METIS": ("4 4\n2 4\n1 3\n2 4\n1 3", "could count"),
    "DOT": ("digraph G {\n1 -> 2\n}", "syntax"),
    "JSON": ('{\n"a": "b",\n"b": "c"\n}', "line 2"),
    "Python": ("[(1, 2), (2, 3)]", "syntax"),
    "GEXF": ('<?xml version="1.0"?>\n<gexf>\n</gexf>', "not GraphML"),
    "TSPLIB": ("NAME: x\nTYPE: TSP\nNODE_COORD_SECTION\n1 5 6\n2 7 8", "line 1"),
    "places": ("Node,X,Y\n1,50,51\n2,32,51", "which columns are the ends"),
    "KONECT's two sides": ("% bip unweighted\n1 1\n1 2", "its own vertices"),
    "a drawn tree": ("╙── 0\n    └── 1", "syntax"),
}


def read(text, advice=""):
    parser = Parser("clew longest")
    add_reading_options(parser)
    return read_graph(parser.parse_args(shlex.split(advice)), text)


@pytest.mark.parametrize(("text", "outcomes"), **cases(ADVICE))
def test_following_the_advice_gives_the_right_graph(text, outcomes):
    with pytest.raises(InputError) as refusal:
        read(text)
    for advice, right in outcomes.items():
        option = advice.split()[0]
        named = {"--ends": "--ends FROM,TO", "--weight": "--weight NAME"}.get(option, advice)
        assert re.search(rf"(use|or) ({named}|{advice})([ ,]|$)", str(refusal.value))
        assert edges_of(read(text, advice)) == edges(right)


@pytest.mark.parametrize("text", [text for text, _ in ADVICE.values()], ids=ADVICE)
def test_the_library_names_parameters_and_no_advice_goes_round_in_circles(text):
    with pytest.raises(InputError) as refusal:
        parse(text)
    assert " --" not in str(refusal.value)
    for remedy in refusal.value.remedies:
        if ... in remedy.options.values():
            continue
        try:
            assert parse(text, **remedy.options).tails
        except InputError as error:
            assert error.cause != refusal.value.cause


def test_the_columns_are_listed_and_none_is_guessed():
    with pytest.raises(InputError, match=r'"firm", "up", "down", "km"; use --ends FROM,TO,'):
        read("firm,up,down,km\nX,a,b,4\nY,b,c,5")


@pytest.mark.parametrize("advice", ["", "--header"])
@pytest.mark.parametrize(
    "text",
    [
        "4 3\n1 2\n2 3\n2 4\n3 2\n1 3\n3 2",
        "2\n3 2\n1 2 5\n2 3 6\n2 1\n1 2 7",
        "3 2\n0 1 5\n1 2 6\n\n2 1\n0 1 7\n0 0",
        "3 2\na b\nb c\n\n2 1\na b",
    ],
)
def test_a_file_of_several_graphs(text, advice):
    with pytest.raises(InputError, match=r"line 5: a second graph|line 1: \"2\" could count"):
        read(text, advice)


@pytest.mark.parametrize(("text", "message"), **cases(FAULTS))
def test_nothing_is_guessed_or_skipped(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


MISUSES = {
    "weight": ({"weight": "kms"}, "did you mean 'km'"),
    "end": ({"ends": ("from", "too")}, "did you mean 'to'"),
    "column": ({"weight": 9}, "column 9 is not one of"),
    "zero": ({"ends": (0, 1)}, "column 0 is not"),
    "same ends": ({"ends": (1, "from")}, "different columns"),
    "one end": ({"ends": ["from"]}, "two columns"),
    "format": ({"format": "dot"}, "format must be one of"),
    "wrong format": ({"format": "graphml"}, "not well-formed XML"),
    "delimiter": ({"delimiter": "comma"}, "one character"),
    "both": ({"weight": "km", "unweighted": True}, "not both"),
}


@pytest.mark.parametrize(("options", "message"), **cases(MISUSES))
def test_options_that_do_not_fit(options, message):
    with pytest.raises(InputError, match=message):
        parse("from,to,km\na,b,2", **options)


def test_a_row_that_lacks_an_end_is_refused_without_weights_too():
    with pytest.raises(InputError, match="line 3: this line has 2 columns, not 3"):
        parse("from,to,km\na,b,120\nb,300", unweighted=True)


def test_an_edge_is_no_header_for_having_the_names_that_were_asked_for():
    with pytest.raises(InputError, match="there are no titles"):
        parse("a b 5\nb c 6", ends=("a", "b"))


def test_a_query_is_no_edge_once_the_counts_are_known():
    with pytest.raises(InputError, match="line 5: this comes after the 3 edges"):
        parse("5 3\n1 2\n2 3\n3 4\n1 4", header=True)
