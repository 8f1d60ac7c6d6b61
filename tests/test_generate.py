import copy
import os
import subprocess
import sys

import obvious
import pytest
import sweep
import yaml

from coldtrail import BuildError, Case, InputError, Options, dump_case, generate_case, render_brief
from coldtrail.case.vocabulary import CONTENT_TAGS
from coldtrail.generate.hunt import generate_hunt
from coldtrail.generate.library import built_in_tables
from coldtrail.generate.standards import shortfalls
from coldtrail.tables.entry import Entry

PLOTS = [plot.id for plot in built_in_tables()["plot"] if "arc" not in plot.suits]


@pytest.mark.parametrize("plot", PLOTS)
@pytest.mark.parametrize("hard_part", ["research", "acquire", "apply"])
@pytest.mark.parametrize("length", ["short", "standard", "long"])
def test_hunts_keep_every_promise(plot, hard_part, length):
    number = sum(map(ord, plot + hard_part + length))
    asked = {
        "plot": plot,
        "hard_part": hard_part,
        "length": length,
        "system": "cortex" if length == "standard" else "plain",
    }
    assert sweep.judge(asked, number).faults == []


def pointing_to(case, id):
    return [clue for clue in case["clues"] if id in clue["points_to"]]


def roll_for_everything(case):
    for clue in pointing_to(case, "next"):
        clue["check"] = [{"approach": "search"}]


def hand_over(case):
    case["clues"][0]["points_to"] = ["next", "key", "how"]


def unstage(case):
    case["hard_part"] = "apply"
    case["showdown"].pop("stages", None)


BREAKAGES = {
    "unreachable": lambda case: [case["clues"].remove(clue) for clue in pointing_to(case, "key")],
    "thin": lambda case: [clue.update(at=case["start"][0]) for clue in pointing_to(case, "next")],
    "weak-point": lambda case: (
        [clue.update(needs=["mercy"]) for clue in pointing_to(case, "how")]
        + [clue.update(planted_by=case["people"][0]["id"]) for clue in pointing_to(case, "mercy")[1:]]
    ),
    "unfair": lambda case: [clue.update(shows=[]) for clue in pointing_to(case, "what")],
    "sure": roll_for_everything,
    "giveaway": hand_over,
    "shortcut": lambda case: case["start"].extend(case["goals"]),
    "size": lambda case: case.update(length="long"),
    "lineup": lambda case: case["lineup"].update(candidates=case["lineup"]["candidates"][:2]),
    "scenes": lambda case: case["extras"][0].update(part="culprit"),
    "hard part": unstage,
}


@pytest.mark.parametrize("promise", BREAKAGES)
def test_both_checkers_reject_a_case_broken_on_purpose(hunt, promise):
    bestiary = {threat.id: threat.data["signs"] for threat in built_in_tables()["threat"]}
    whole = yaml.safe_load(dump_case(hunt))
    broken = copy.deepcopy(whole)
    BREAKAGES[promise](broken)
    assert obvious.broken_promises(whole, bestiary) == set()
    assert promise in obvious.broken_promises(broken, bestiary)
    assert list(shortfalls(Case.model_validate(broken)))


@pytest.mark.parametrize(
    "slip", ["A {boss} waits.", "It is a owl.", "It is the the mill.", "The dog barks at every passing car. " * 2]
)
def test_the_text_check_can_fail(slip):
    assert obvious.text_faults(slip)


@pytest.mark.parametrize("tag", CONTENT_TAGS)
def test_avoided_content_is_in_nothing_that_was_drawn(tag):
    for seed in range(4):
        case, used, _ = generate_hunt(built_in_tables(), f"{tag}-{seed}", Options(avoid=(tag,)))
        rivals = [each for each in built_in_tables()["threat"] if each.id in {c.id for c in case.lineup.candidates}]
        assert not any(tag in entry.content for entry in (*used, *rivals))
        assert tag not in case.content


def test_options_are_obeyed():
    options = Options(
        threat="Ghost", plot="leash", region="New England", hard_part="apply", length="short", hunters=5, level="rookie"
    )
    case = generate_case("options", options)
    assert (case.threat.family, case.plot, case.setting.region) == ("ghost", "leash", "new-england")
    assert (case.hard_part, len(case.goals), len(case.party.hunters), case.party.level) == ("apply", 3, 5, "rookie")


def test_danger_changes_the_numbers_and_not_the_story():
    low, deadly = (generate_case("danger", Options(danger=danger)) for danger in ("low", "deadly"))
    assert (low.truth, low.clues) == (deadly.truth, deadly.clues)
    assert low.stats.fight["armed"].win > 0.84 > 0.56 > deadly.stats.fight["armed"].win


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"threat": "gost"}, 'Did you mean "ghost"'),
        ({"avoid": ("spiders",)}, 'no content tag "spiders". Use one of: animals'),
        ({"length": "epic"}, '`length` cannot be "epic"'),
        ({"hunters": 0}, "1 to 6"),
        ({"system": "cortx"}, 'Did you mean "cortex"'),
        (
            {"threat": "wendigo", "plot": "due", "region": "midwest"},
            "has --threat wendigo and --plot due: .*tagged dealer.*--plot .*kept",
        ),
        (
            {"threat": "drowned", "avoid": ("gore", "drowning")},
            "has --threat drowned and --avoid drowning: that threat cannot",
        ),
    ],
)
def test_an_impossible_request_is_refused_with_the_reason(options, message):
    with pytest.raises(InputError, match=message):
        generate_case("refused", Options(**options))


def with_chains(change):
    tables = dict(built_in_tables())
    tables["chain"] = [
        Entry("chain", {**chain.data, "clues": change(chain.data["clues"])}) for chain in tables["chain"]
    ]
    return tables


def test_rewording_clues_moves_none_of_them(hunt):
    tables = with_chains(lambda clues: [clue | {"text": [clue["text"], "Odd."]} for clue in clues])
    reworded = generate_hunt(tables, hunt.seed, Options()).case
    assert all(clue.text.endswith("Odd.") for clue in reworded.clues)
    assert [(c.id, c.at, c.points_to) for c in reworded.clues] == [(c.id, c.at, c.points_to) for c in hunt.clues]


def test_tables_that_cannot_make_a_trail_say_why():
    tables = with_chains(lambda clues: [clue for clue in clues if "key" not in clue["to"]] or clues[:1])
    with pytest.raises(BuildError, match=r'seed "bare".*too few places for clues to `key`'):
        generate_hunt(tables, "bare", Options())


def test_a_seed_gives_the_same_bytes_in_any_process(tmp_path):
    outputs = []
    for hash_seed, locale, cache in (("1", "C", "a"), ("2", "C.UTF-8", "a"), ("3", "POSIX", "b")):
        out = tmp_path / hash_seed
        env = os.environ | {"PYTHONHASHSEED": hash_seed, "LC_ALL": locale, "COLDTRAIL_CACHE": str(tmp_path / cache)}
        command = [sys.executable, "-m", "coldtrail", "new", "--seed", "same", "--count", "6", "--out", out]
        subprocess.run(command, env=env, check=True, capture_output=True)
        outputs.append({path.relative_to(out): path.read_bytes() for path in out.rglob("*.*")})
    assert len(outputs[0]) == 12
    assert outputs[0] == outputs[1] == outputs[2]
    assert render_brief(generate_case("same-1")).encode() in outputs[0].values()


@pytest.mark.parametrize("plot", PLOTS)
def test_a_gms_own_facts_are_generated_around(plot):
    pins = {
        "Town": "St. {Elmo}",
        "state": "Maine",
        "victim": "Quill O'Hare (she)",
        "next": "Ignatius Zyl, he",
        "title": "Mine",
    }
    case = generate_case("pins", Options(plot=plot, pins=pins))
    cast = {person.name: person for person in (*case.people, *case.extras)}
    assert (case.title, case.setting.town, case.setting.region) == ("Mine", "St. {Elmo}", "new-england")
    assert (cast["Quill O'Hare"].dead, cast["Quill O'Hare"].pronouns) == (True, "she/her")
    assert "Quill O'Hare" in case.opening.text
    assert cast["Ignatius Zyl"].pronouns == "he/him"


def test_a_pinned_name_passes_to_its_family_and_suggests_a_sex():
    case = generate_case("pins", Options(plot="reckoning", pins={"lost": "Margaret Zyl"}))
    family = [person for person in (*case.people, *case.extras) if person.name.endswith(" Zyl")]
    assert [person.pronouns for person in family if person.dead] == ["she/her"]
    assert len(family) == 2


@pytest.mark.parametrize(("pins", "message"), [({"twon": "X"}, 'Did you mean "town"'), ({"town": " "}, "1 to 100")])
def test_a_bad_pin_is_refused(pins, message):
    with pytest.raises(InputError, match=message):
        Options(pins=pins)
