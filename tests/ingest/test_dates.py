from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karma.ingest.dates import read_date

SPELLINGS = ["%Y-%m-%d", "%Y/%m/%d 23:59", "%Y%m%d", "%d %B %Y", "%b %d, %Y", "%A, %B %d, %Y 9:20 AM GMT"]
DAYS = st.dates(date(1900, 1, 1), date(2099, 12, 31))


@given(DAYS, st.sampled_from(SPELLINGS))
def test_unambiguous_spellings(day, spelling):
    assert read_date(day.strftime(spelling)) == day.isoformat()


@given(DAYS, st.sampled_from([("%d/%m/%Y", "dmy"), ("%d.%m.%Y", "dmy"), ("%m/%d/%Y %H:%M", "mdy")]))
def test_spellings_that_need_an_order(day, case):
    spelling, order = case
    assert read_date(day.strftime(spelling), lambda: order) == day.isoformat()


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("2021-03-04T23:30:00-05:00", "2021-03-04"),
        ("Thu, 04 Mar 2021 23:30:00 -0500", "2021-03-04"),
        ("Thu Mar 04 10:00:00 +0000 2021", "2021-03-04"),
        ("26-FEB-1987 15:01:01.79", "1987-02-26"),
        ("4-Mar-21", "2021-03-04"),
        ("4th March 2021", "2021-03-04"),
        ("4. März 2021", "2021-03-04"),
        ("3/25/87", "1987-03-25"),
        (44259, "2021-03-04"),
        (1614816000000, "2021-03-04"),
        ("2021-03", "2021-03-01"),
        ("March 2021", "2021-03-01"),
        ("Mar-21", "2021-03-01"),
        ("Sep-87", "1987-09-01"),
        ("2021M03", "2021-03-01"),
        ("20210304T233000Z", "2021-03-04"),
        ("Box-21", None),
        ("2021", None),
        ("4 March", None),
        ("2021-02-30", None),
        ("yesterday", None),
    ],
)
def test_other_spellings(written, day):
    assert read_date(written) == day
