"""The fields of an entry in the `arc` table. docs/arcs.md explains them."""

from typing import Literal

from pydantic import Field

from coldtrail.base.schema import Many, Model
from coldtrail.case.vocabulary import MOST_EPISODES
from coldtrail.generate.units import Conclusion, Open, Text

Recurring = Literal["villain", "friend", "rival", "agent"]


class Regular(Model):
    line: Text
    meet: Text
    successor: Text


class Regulars(Model):
    villain: Regular
    friend: Regular
    rival: Regular
    agent: Regular


class ArcClue(Model):
    at: Literal["someone", "somewhere"]
    text: Text


class Goal(Conclusion):
    clues: Many[ArcClue] = Field(min_length=3, max_length=3)
    worth: Text


class Goals(Model):
    who: Goal
    relic: Goal
    plan: Goal


class Interlude(Model):
    who: Many[Recurring]
    say: Text
    text: Text


class Arc(Open):
    title: Text
    tagline: Text
    truth: Text
    people: Regulars
    goals: Goals
    without_relic: Text
    leads: Many[ArcClue] = Field(min_length=MOST_EPISODES + 1)
    countdown: Many[Text] = Field(min_length=MOST_EPISODES - 1)
    before: Many[Interlude] = Field(min_length=5)
    turn: Interlude
    after: Many[Interlude] = Field(min_length=5)
