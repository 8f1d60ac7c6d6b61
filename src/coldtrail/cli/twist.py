"""`coldtrail twist`"""

import json
import os
from dataclasses import asdict
from typing import Annotated, get_args

import typer

from coldtrail.base.errors import InputError, Problem
from coldtrail.case.terms import ANYWHERE, Phase, TwistKind
from coldtrail.cli.common import JsonOption, PartyOption, SystemOption, TablesOption, as_typed, reporting_errors
from coldtrail.cli.table import BareCase, CaseOption, SeedOption, game


def twist(
    bare: BareCase = None,
    kind: Annotated[
        TwistKind | None,
        typer.Option(metavar="KIND", case_sensitive=False, help=f"Only one of: {', '.join(get_args(TwistKind))}."),
    ] = None,
    at: Annotated[str | None, typer.Option(metavar="ID", help="The place or person that they are with.")] = None,
    phase: Annotated[
        Phase | None, typer.Option(case_sensitive=False, help="How far the hunt is.", show_default="from the log")
    ] = None,
    apply: Annotated[
        bool, typer.Option("--apply", help="Record what is drawn. To accept one already shown, use its last line.")
    ] = False,
    seed: SeedOption = None,
    id: Annotated[
        str, typer.Option("--id", metavar="TWIST", help="This very twist, or the number of one in the brief.")
    ] = "",
    case: CaseOption = None,
    party: PartyOption = None,
    system: SystemOption = None,
    packs: TablesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draw a twist that fits the game and cannot break it. Nothing is recorded without --apply.

    Example: coldtrail twist --at morgue
    """
    from coldtrail.generate.seeds import fresh_seed
    from coldtrail.play.matching import resolve
    from coldtrail.play.twists.draw import Wish, draw_twist
    from coldtrail.render.card_text import card_text
    from coldtrail.render.terminal import wrapped
    from coldtrail.render.twist_card import twist_card

    if (
        bare
        and not os.path.exists(bare)
        and (kinds := [each for each in get_args(TwistKind) if each == bare.name.lower()])
    ):
        kind, bare = kind or kinds[0], None
    case = case or bare
    with reporting_errors(as_json), game(case, writes=apply, needs_case=apply, rules=True) as now:
        play = now.play
        if at and not now.has_case:
            raise InputError(Problem("--at needs a case, and there is no case.yaml here.", "Add --case, or drop --at."))
        source = resolve(play, [at], [ANYWHERE, *play.sources], "a place or a person")[0] if at else ANYWHERE
        wish = Wish(fresh_seed() if seed is None else seed, kind, phase, "" if source == ANYWHERE else source, id)
        record = draw_twist(now.tables(packs), play, wish)
        assert record.twist
        card = twist_card(play, record.twist, record, now.party(party, system))
        if apply:
            now.log.append(record)
    drawn = card.twist
    options = {"--case": case, "--at": wish.at, "--phase": phase, "--party": party, "--system": system}
    words = [word for flag, value in options.items() if value for word in (flag, str(value))]
    words += [word for pack in packs or () for word in ("--tables", str(pack))]
    words = ["coldtrail", "twist", *words, "--seed", wish.seed, "--id", drawn.id, "--apply"]
    accept = as_typed(words) if now.has_case and not apply else ""
    if as_json:
        details = {
            "id": drawn.id,
            "kind": drawn.kind,
            "text": card_text(play, card),
            "say": drawn.say,
            "truth": drawn.text,
            "rules": {label.lower(): text for label, text in card.rules},
            "changes_trail": drawn.changes_trail,
            "new_clues": [each.clue.model_dump(mode="json", exclude_defaults=True) for each in card.replacements],
            "seed": wish.seed,
            "applied": apply,
            "accept": accept,
            "warnings": list(map(asdict, now.warnings)),
        }
        print(json.dumps(details, indent=2))
        return
    print(f"{wrapped(f'Twist: {drawn.id} ({drawn.kind})')}\n\n{card_text(play, card)}")
    if now.has_case:
        print("\nRecorded. `coldtrail undo` takes it back." if apply else f"\nTo accept it: {accept}")
