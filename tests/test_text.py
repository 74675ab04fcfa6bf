from decimal import Decimal

import pytest

from clew import InputError
from clew.text import decode, numeral, quote


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1250"])
def test_other_encodings_are_refused(encoding):
    with pytest.raises(InputError, match="UTF-8"):
        decode("a b\nŁódź c\n".encode(encoding))


def test_control_characters_are_written_out():
    assert quote("a\x1b[0m") == '"a\\x1b[0m"'


@pytest.mark.parametrize(
    ("number", "digits"),
    [
        (8.0, "8"),
        (9.5, "9.5"),
        (1e300, "1e+300"),
        (10**20, "1" + "0" * 20),
        (Decimal("1.50E-7"), "0.00000015"),
        (Decimal("1E+2"), "100"),
        (Decimal("-0.0"), "0"),
    ],
    ids=str,
)
def test_a_number_has_all_its_digits_and_no_more(number, digits):
    assert numeral(number) == digits
