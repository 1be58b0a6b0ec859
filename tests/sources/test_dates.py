import pytest
from hypothesis import given
from hypothesis import strategies as st

from swarm.errors import SwarmError
from swarm.sources import Columns, Inputs
from swarm.sources.dates import iso_date


def dates(*typed, order=None):
    return [item.date for item in Inputs([{"text": "x", "date": day} for day in typed], Columns(date_order=order))]


@pytest.mark.parametrize(
    ("typed", "iso"),
    [
        *(
            (typed, "2020-03-04")
            for typed in ("2020/03/04", "20200304", "4 March 2020", "Mar 4th, 2020", "4.3.2020", "43894")
        ),
        ("2020-03-04 00:00:00", "2020-03-04"),
        ("4-MAR-2020 15:01:02", "2020-03-04T15:01:02"),
        ("Wed, 04 Mar 2020 23:30:00 -0500", "2020-03-04T23:30:00-05:00"),
        ("7:51 PM EST Wed, 4 March 2020", "2020-03-04T19:51:00-05:00"),
        ("2020-03-04 10:00 GMT+2", "2020-03-04T10:00:00+02:00"),
        ("202003041530", "2020-03-04T15:30:00"),
        ("Published Mar 4, 2020 | 10:00 am ET", "2020-03-04T10:00:00-05:00"),
        ("2020-07-04 10:00 Europe/Berlin", "2020-07-04T10:00:00+02:00"),
        ("20200304.0", "2020-03-04"),
        ("4-Mar-75", "1975-03-04"),
        ("1583280000", "2020-03-04T00:00:00+00:00"),
        *((typed, None) for typed in ("soon", "March 2020", "4 March", "31/31/2020", "12:30", "9" * 50)),
    ],
)
def test_spellings(typed, iso):
    assert dates(typed) == [iso]


def test_a_later_row_shows_which_number_is_the_day():
    assert dates("03/04/2020", "2020-01-02", "25/04/2020") == ["2020-04-03", "2020-01-02", "2020-04-25"]
    assert (
        dates("03/04/2020", "04/25/2020") == dates("03/04/20", "4/25/20", order="mdy") == ["2020-03-04", "2020-04-25"]
    )


def test_what_stays_ambiguous_is_refused():
    with pytest.raises(SwarmError, match=r"'03/04/2020'.*--date-order dmy"):
        dates("03/04/2020", "05/04/2020")
    with pytest.raises(SwarmError, match="ymd"):
        dates("20-03-25")
    assert dates("20-03-25", order="ymd") == ["2020-03-25"]
    with pytest.raises(SwarmError, match="different orders"):
        dates("25/04/2020", "04/25/2020")


def test_the_typed_spelling_is_kept():
    assert [item.extra for item in Inputs([{"text": "x", "date": "soon"}])] == [{"input_date": "soon"}]


@given(st.text("0123456789 /-.:+TZMarch", max_size=25))
def test_reading_a_date_twice_changes_nothing(typed):
    once = iso_date(typed)
    assert once is None or iso_date(once) == once
