"""`coldtrail npc`"""

import json
from typing import Annotated

import typer

from coldtrail.cli.common import JsonOption, SystemOption, TablesOption, reporting_errors
from coldtrail.cli.table import CaseOption, SeedOption, game


def npc(
    job: Annotated[list[str] | None, typer.Argument(metavar="[JOB]", help="If you know what they do.")] = None,
    seed: SeedOption = None,
    case: CaseOption = None,
    system: SystemOption = None,
    tables: TablesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Get a person at once: name, look, voice, want and stats. It records nothing.

    Example: coldtrail npc night clerk
    """
    from coldtrail.base.streams import stream
    from coldtrail.generate.seeds import fresh_seed
    from coldtrail.play.lookup import in_the_case
    from coldtrail.play.people import draw_extra
    from coldtrail.render.card_text import extra_text
    from coldtrail.rules.registry import rule_system

    with reporting_errors(as_json), game(case, needs_case=False) as now:
        rules = rule_system(system or now.play.case.system_id)
        typed = " ".join(job or ()).strip()
        if not as_json and typed[:1].isupper() and (who := in_the_case(now.play.case, typed)):
            from coldtrail.render.stat_text import cast_text

            print(cast_text(now.play.case, who, now.party(None, system)))
            return
        rng = stream(fresh_seed() if seed is None else seed, "npc")
        extra = draw_extra(now.tables(tables), now.play, rng, typed)
    if as_json:
        person = extra.person
        facts = person.model_dump(include={"name", "pronouns", "age", "job"})
        words = {"look": extra.look, "voice": extra.voice, "says": extra.says, "want": extra.want}
        print(json.dumps(facts | words | {"stats": rules.person_sheet(person.build, person.good_at)}, indent=2))
    else:
        print(extra_text(extra, rules.id))
