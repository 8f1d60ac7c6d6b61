"""A sketch, for the terminal."""

from collections.abc import Sequence

from coldtrail.play.bestiary import Match, effects_of, telling_signs
from coldtrail.play.records import Trait
from coldtrail.play.sketch import Sketch
from coldtrail.render.terminal import column, labelled, sections
from coldtrail.tables.entry import Entry, Tables
from coldtrail.tables.grammar import listed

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
        return sections(top, [labelled("Fits", "Nothing known. It is something new."), *column("Nearest", near)])
    fits = [labelled("Fits", ", ".join(map(_name, fitting)))]
    for trait in (trait for trait in sketch.traits if trait.doubt == "???" and trait.name not in novel):
        agree = [_name(match.creature) for match in ranked if not match.ruled_out_by and trait in match.explains]
        fits.append(labelled("", f"If {trait.name} is true: {', '.join(agree) or 'none of these'}."))
    return sections(top, fits, column("To tell", _tells(tables, fitting)))


def _tells(tables: Tables, creatures: Sequence[Entry]) -> list[str]:
    signs = telling_signs(tables, creatures)
    if len(creatures) > _FEW:
        return [
            f"If {'it ' * sign.startswith('kills')}{sign}: {', '.join(map(_name, shown))}."
            for sign, shown in list(signs.items())[:_QUESTIONS]
        ]
    rarest = sorted(signs, key=lambda sign: len(signs[sign]))
    own = {_name(each): [sign for sign in rarest if each in signs[sign]][:2] for each in creatures}
    return [f"{name}: {', and '.join(tells)}." for name, tells in own.items() if tells]


def sketch_asides(kept: Sequence[Trait], dropped: Sequence[Trait]) -> list[str]:
    return [labelled("Seen", _joined(kept))] * bool(kept) + [
        labelled("Dropped", f"{_joined(dropped)}. The witness was wrong.")
    ] * bool(dropped)


def _name(creature: Entry) -> str:
    return str(creature.data["name"])


def _joined(traits: Sequence[Trait]) -> str:
    return "; ".join(map(str, traits))
