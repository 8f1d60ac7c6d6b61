"""Statuses, the options that change them, and descriptors bought with complications."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from coldtrail.case.terms import ScareKind

STEP, SMALLEST, LARGEST, NEW_DESCRIPTOR = 2, 4, 12, 8
TRACKS = {"Hurt": "tough", "Tired": "tough", "Confused": "sharp", "Scared": "stubborn"}
OTHER_TRACKS = {"Hurt": "tough", "Tired": "tough", "Uncertain": "sharp", "Upset": "stubborn"}


def track_for(scare: ScareKind, tracks: Mapping[str, str]) -> tuple[str, str]:
    """The status that a scare inflicts, and the stat that resists it."""
    stat = "sharp" if scare == "riddle" else "stubborn"
    return next(name for name, resists in tracks.items() if resists == stat), stat


def inflicted(die: int, armor: int = 0, extra_hurt: int = 0, resistance: int = 0) -> int:
    """The status die that gets through, or 0. Armor and extra hurt are in steps."""
    die = min(LARGEST, die + STEP * (extra_hurt - armor))
    return die if die >= SMALLEST and die > resistance else 0


class Track(NamedTuple):
    """One status. It has a single box, unless the table plays broken and bloody."""

    boxes: tuple[int, ...] = ()

    @property
    def size(self) -> int:
        """Past LARGEST, its bearer is taken out."""
        return self.boxes[-1] if self.boxes else 0

    def hit(self, die: int, as_boxes: bool = False) -> "Track":
        if not die:
            return self
        if not as_boxes:
            return Track((die if die > self.size else self.size + STEP,))
        while die in self.boxes:
            die += STEP
        return Track(tuple(sorted((*self.boxes, die))))

    def against(self, stat: int) -> Literal["fine", "below", "equal", "above"]:
        return "fine" if not self.size else "below" if self.size < stat else "equal" if self.size == stat else "above"

    def rolled_against(self, stat: int, as_boxes: bool = False, steps: int = 0) -> tuple[int, ...]:
        """What the opposition adds. `steps` is 1 with exploitation, and -1 with resilience."""
        dice = self.boxes if as_boxes or self.size >= stat else ()
        return tuple(min(LARGEST, die + STEP * steps) for die in dice if die + STEP * steps >= SMALLEST)

    def recovered(self) -> "Track":
        """After one recovery scene."""
        return Track(tuple(die - STEP for die in self.boxes if die > SMALLEST))


def grown(die: int) -> int:
    """A descriptor after one complication is spent on it. One that does not exist yet is 0."""
    return min(LARGEST, die + STEP) if die else NEW_DESCRIPTOR
