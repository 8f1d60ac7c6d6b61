"""`coldtrail status` and `coldtrail stuck`"""

import json
from dataclasses import asdict

from coldtrail.cli.common import JsonOption, TablesOption, reporting_errors
from coldtrail.cli.table import BareCase, CaseOption, SeedOption, game


def status(bare: BareCase = None, case: CaseOption = None, as_json: JsonOption = False) -> None:
    """See what they know, their leads, the goals left, the clock, and what is fragile.

    Example: coldtrail status --case friday
    """
    from coldtrail.play.routes import fragile_goals
    from coldtrail.render.status_text import status_text

    with reporting_errors(as_json), game(case or bare) as now:
        play = now.play
    if not as_json:
        print(status_text(play))
        return
    state = {
        **{key: getattr(play, key) for key in ("known", "found", "lost", "safe", "clock", "phase", "goals_left")},
        "leads": list(dict.fromkeys(clue.at for clue in play.available if clue.at in play.sources)),
        "fragile": [each._asdict() for each in fragile_goals(play)],
        "notes": [record.text for record in play.records if record.do == "note"],
        "twists": [twist.id for twist in play.twists],
        "foes": [name for id, name in play.foes.items() if id not in play.lost],
        "warnings": list(map(asdict, now.warnings)),
        "trail": play.trail(),
    }
    print(json.dumps(state, indent=2))


def stuck(bare: BareCase = None, case: CaseOption = None, seed: SeedOption = None, tables: TablesOption = None) -> None:
    """Get the smallest push that will move the game on. It records nothing.

    Example: coldtrail stuck --case friday
    """
    from coldtrail.base.streams import stream
    from coldtrail.generate.seeds import fresh_seed
    from coldtrail.play.stuck import smallest_push
    from coldtrail.render.play_text import push_rows
    from coldtrail.render.rows import lines_of
    from coldtrail.render.terminal import sections

    with reporting_errors(), game(case or bare) as now:
        rng = stream(fresh_seed() if seed is None else seed, "push")
        print(sections(*map(lines_of, push_rows(now.play, smallest_push(now.tables(tables), now.play, rng)))))
