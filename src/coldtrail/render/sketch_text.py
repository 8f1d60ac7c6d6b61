"""A sketch, and the monster that it becomes, for the terminal."""

from collections.abc import Mapping, Sequence

from coldtrail.case.stats import FightOdds
from coldtrail.case.terms import Footing
from coldtrail.case.threat import Threat
from coldtrail.play.bestiary import Match, effects_of, telling_signs
from coldtrail.play.records import Trait
from coldtrail.play.sketch import Sketch
from coldtrail.render.card_text import stat_text
from coldtrail.render.terminal import labelled, sections, wrapped
from coldtrail.rules.protocol import ThreatBlock
from coldtrail.tables.entry import Entry, Tables
from coldtrail.tables.grammar import capitalized, listed, percent

_FEW = 5
_QUESTIONS = 3


def sketch_text(tables: Tables, sketch: Sketch, ranked: Sequence[Match]) -> str:
    if not sketch.traits:
        return 'The sketch is empty. Start with: coldtrail sketch add "Claws d8"'
    top = [labelled("Name", sketch.name)] * bool(sketch.name) + [labelled("Traits", _joined(sketch.traits))]
    if novel := [trait.name for trait in sketch.traits if not effects_of(tables, trait)]:
        top.append(labelled("", f"New to the bestiary, so ruling nothing out: {listed(novel)}."))
    fitting = [match.creature for match in ranked if not match.ruled_out_by]
    if not fitting:
        near = [
            f"{_name(m.creature)}, but for {listed([t.name for t in m.ruled_out_by])}." for m in ranked[:_QUESTIONS]
        ]
        return sections(top, [labelled("Fits", "Nothing known. It is something new."), *_column("Nearest", near)])
    fits = [labelled("Fits", ", ".join(map(_name, fitting)))]
    for trait in (trait for trait in sketch.traits if trait.doubt == "???" and trait.name not in novel):
        agree = [_name(match.creature) for match in ranked if not match.ruled_out_by and trait in match.explains]
        fits.append(labelled("", f"If {trait.name} is true: {', '.join(agree) or 'none of these'}."))
    return sections(top, fits, _column("To tell", _tells(tables, fitting)))


def _tells(tables: Tables, creatures: Sequence[Entry]) -> list[str]:
    signs = telling_signs(tables, creatures)
    if len(creatures) > _FEW:
        return [f"If {sign}: {', '.join(map(_name, shown))}." for sign, shown in list(signs.items())[:_QUESTIONS]]
    rarest = sorted(signs, key=lambda sign: len(signs[sign]))
    own = {_name(each): [sign for sign in rarest if each in signs[sign]][:2] for each in creatures}
    return [f"{name}: {', and '.join(tells)}." for name, tells in own.items() if tells]


def monster_text(
    threat: Threat,
    base: Match,
    kept: Sequence[Trait],
    dropped: Sequence[Trait],
    block: ThreatBlock,
    fight: Mapping[Footing, FightOdds],
) -> str:
    assert threat.profile and threat.ward and threat.weakness
    ward, weakness = threat.ward, threat.weakness
    story = [labelled("Seen", _joined(kept))] * bool(kept)
    story += [labelled("Dropped", f"{_joined(dropped)}. The witness was wrong.")] * bool(dropped)
    powers = zip(threat.profile.powers, block.powers, strict=True)
    rules = _column("Powers", [" ".join(filter(None, (f"{power.name}.", power.text, rule))) for power, rule in powers])
    rules += [labelled("Tactic", threat.tactic), labelled("Limits", threat.limits)]
    ending = (weakness.deed, weakness.why, weakness.means, block.weakness, block.otherwise)
    wins = {footing: percent(odds.win) for footing, odds in fight.items()}
    return sections(
        [wrapped(f"{threat.name}: {'kin to ' * bool(base.ruled_out_by)}{threat.kind}"), *story],
        stat_text(block.lines),
        rules,
        [
            labelled("Ward", f"{capitalized(ward.thing)}. {ward.text} {block.ward}"),
            labelled("Weakness", " ".join(filter(None, ending))),
            labelled(
                "Fight",
                f"The hunters win {wins['unprepared']} unprepared, {wins['armed']} knowing the weakness, "
                f"and {wins['ambush']} with an ambush.",
            ),
        ],
    )


def _name(creature: Entry) -> str:
    return str(creature.data["name"])


def _joined(traits: Sequence[Trait]) -> str:
    return "; ".join(map(str, traits))


def _column(label: str, lines: Sequence[str]) -> list[str]:
    return [labelled(label * (index == 0), line) for index, line in enumerate(lines)]
