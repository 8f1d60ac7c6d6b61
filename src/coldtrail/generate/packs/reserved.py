"""The names that slots already use."""

from coldtrail.case.vocabulary import ALIASES, BONDS, SETTING_NAMES
from coldtrail.play.twists.entry import NEWCOMERS, PARTS, PEOPLE, PLACES, THINGS
from coldtrail.tables.entry import Tables, as_list


def reserved_names(tables: Tables) -> set[str]:
    """What a slot can already mean, and so what no new table may be called."""
    plots = [plot.data for plot in tables["plot"]]
    cast = [name for plot in plots for name in (*plot["roles"], *(scene["id"] for scene in as_list(plot["scenes"])))]
    in_twists = (*PEOPLE, *PLACES, *PARTS, *NEWCOMERS, *THINGS, *BONDS)
    return {
        *tables,
        *cast,
        *in_twists,
        *ALIASES,
        *SETTING_NAMES,
        "it",
        "day",
        "victim",
        "caller",
        "source",
        "target",
        "name",
    }
