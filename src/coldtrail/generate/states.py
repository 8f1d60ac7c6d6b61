"""Which region stands in for each state, for a GM who sets a hunt in their own."""

_BY_REGION = {
    "midwest": (
        "IL Illinois, IN Indiana, IA Iowa, KS Kansas, MI Michigan, MN Minnesota, MO Missouri, NE Nebraska, "
        "ND North Dakota, OH Ohio, SD South Dakota, WI Wisconsin"
    ),
    "new-england": (
        "CT Connecticut, DE Delaware, ME Maine, MA Massachusetts, NH New Hampshire, NJ New Jersey, NY New York, "
        "PA Pennsylvania, RI Rhode Island, VT Vermont"
    ),
    "pacific-northwest": "AK Alaska, ID Idaho, MT Montana, OR Oregon, WA Washington, WY Wyoming",
    "southeast": (
        "AL Alabama, AR Arkansas, FL Florida, GA Georgia, KY Kentucky, LA Louisiana, MD Maryland, MS Mississippi, "
        "NC North Carolina, SC South Carolina, TN Tennessee, VA Virginia, WV West Virginia"
    ),
    "southwest": "AZ Arizona, CO Colorado, NV Nevada, NM New Mexico, OK Oklahoma, TX Texas, UT Utah",
    "west-coast": "CA California, HI Hawaii",
}
_STATES = [(each[:2], each[3:], region) for region, text in _BY_REGION.items() for each in text.split(", ")]
REGION_OF = {name: region for _, name, region in _STATES}
_NAMES = {key.lower(): name for code, name, _ in _STATES for key in (code, name)}


def state_named(typed: str) -> str:
    """In full. A place that is no state stays as it was typed."""
    return _NAMES.get(typed.replace(".", "").lower(), typed)
