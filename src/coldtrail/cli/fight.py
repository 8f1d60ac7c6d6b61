"""`coldtrail fight`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from coldtrail.base.errors import InputError, Problem
from coldtrail.case.terms import Footing
from coldtrail.cli.common import CaseArgument, JsonOption, PartyOption, SystemOption, chosen_party, reporting_errors
from coldtrail.cli.table import SeedOption


def fight(
    case: CaseArgument = Path(),
    system: SystemOption = None,
    party: PartyOption = None,
    show: Annotated[bool, typer.Option("--show", help="Also tell one fight, roll by roll.")] = False,
    footing: Annotated[Footing, typer.Option(case_sensitive=False, help="The one that --show tells.")] = "armed",
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """See the odds of the showdown, in any rule system.

    Example: coldtrail fight my-hunt --system heroic --show
    """
    from coldtrail.base.streams import stream
    from coldtrail.generate.seeds import fresh_seed
    from coldtrail.render.fight_text import odds_text, story_text
    from coldtrail.rules.cases import open_case
    from coldtrail.rules.parties import party_of
    from coldtrail.rules.protocol import Foe
    from coldtrail.rules.registry import rule_system
    from coldtrail.rules.statting import current_odds, restated

    story: list[str] = []
    with reporting_errors(as_json):
        file = open_case(case)
        hunters = chosen_party(file.case, party, system) or party_of(file.case)
        played, rules = restated(file.case, hunters), rule_system(hunters.system)
        if not (foe := Foe.of(played.threat)) or not played.stats:
            fix = "Give it a `threat` with a profile, a ward and a weakness. `coldtrail stat` has ready-made creatures."
            raise InputError(Problem("This case has no threat to fight.", fix, str(file.path)))
        play = rules.fight(foe, played.stats.encounter, hunters, footing, story.append)
        odds = current_odds(played, hunters) or {}
        seed = fresh_seed() if seed is None else seed
        result = play(stream(seed, "fight")) if show else None
    if as_json:
        table = {"system": rules.id, "fight": {name: dict(each) for name, each in odds.items()}}
        print(
            json.dumps(table | ({"seed": seed, "story": story, "result": result._asdict()} if result else {}), indent=2)
        )
        return
    print(odds_text(played, foe, rules, hunters, odds))
    if result:
        print(f"\n{story_text(story, result, footing, seed)}")
