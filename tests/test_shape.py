import pytest

from coldtrail.trail.shape import shape_of_leads


@pytest.mark.parametrize(
    ("leads", "shape"),
    [
        ("sa sc ab cd be de", ("threads", "e")),
        ("sa ab ac ad ae", ("hub", "a")),
        ("sa sb sc sd ae be ce", ("funnel", "e")),
        ("sa sb sc sd se ab", ("fan", "")),
        ("sa ab bc cd de ea", ("web", "")),
        ("sa sc ab cd be de bd", ("web", "")),
    ],
)
def test_a_trail_is_named_for_its_shape(leads, shape):
    assert shape_of_leads("sabcde", ["s"], map(tuple, leads.split())) == shape
