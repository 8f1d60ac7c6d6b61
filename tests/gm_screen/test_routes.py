import html
import json
import re
from pathlib import Path

import pytest
import yaml
from samples import EXAMPLES

from coldtrail import InputError, dump_case, open_case
from coldtrail.base.files import shipped
from coldtrail.rules.registry import system_ids
from coldtrail.screen.app import make_app
from coldtrail.screen.desk import Desk

PORT, TOKEN = 8000, "the-token"
HOST = f"http://127.0.0.1:{PORT}"
AWKWARD = '<script>x</script> "q" {{ 7*7 }} [a](b) & #/%'


class Screen:
    def __init__(self, case=None):
        self.client = make_app(Desk(Path(), case), PORT, TOKEN).test_client()

    def request(self, path, headers=None, **more):
        return self.client.open(path, base_url=HOST, headers={"X-Coldtrail-Token": TOKEN} | (headers or {}), **more)

    def view(self, page="", stamp=""):
        return self.request("/api/view", query_string={"page": page, "stamp": stamp}).json

    def move(self, move, **fields):
        return self.request("/api/move", method="POST", data={"move": move, **fields}).json["regions"]

    def players(self):
        return html.unescape(self.client.get("/players/view", base_url=HOST).text)

    def every_page(self):
        return {key: self.view(key) for key in re.findall(r'href="#([^"]+)"', self.view()["regions"]["tabs"])}


def button(region, text):
    """The fields that it sends."""
    tag = re.search(rf"<button([^>]*)>{text}\b", region)[1]
    return {key: html.unescape(value) for key, value in re.findall(r'data-(\w+)="([^"]*)"', tag)}


@pytest.fixture
def screen(run, hunt):
    Path("case.yaml").write_text(dump_case(hunt), encoding="utf-8")
    return Screen()


def status(run):
    return json.loads(run("status", "--json").stdout)


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Coldtrail-Token": ""},
        {"X-Coldtrail-Token": "th\xe9-token"},
        {"Host": f"elsewhere.test:{PORT}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "null"},
    ],
)
def test_a_stranger_sees_and_changes_nothing(screen, hunt, headers):
    for path, method in ((f"/api/view?token={TOKEN}", "GET"), (f"/api/move?token={TOKEN}", "POST")):
        response = screen.request(path, headers, method=method, data={"move": "tick"})
        assert response.status_code == 403 and hunt.title not in response.text
    assert not Path("case.play.jsonl").exists()


def test_only_the_players_view_needs_no_token(screen):
    codes = {
        path: screen.client.get(path, base_url=HOST).status_code
        for path in ("/", "/?token=no", f"/?token={TOKEN}", "/players", "/assets/players.js", "/assets/case.yaml")
    }
    assert list(codes.values()) == [403, 403, 200, 200, 200, 404]
    assert screen.client.get("/players/view", base_url=f"http://elsewhere.test:{PORT}").status_code == 403
    assert "default-src 'none'" in screen.request("/players").headers["Content-Security-Policy"]


def test_clicks_and_commands_share_one_log(screen, run, hunt):
    first, second = (clue.id for clue in hunt.clues[:2])
    screen.move("found", id=first)
    stamp = screen.view()["stamp"]
    assert screen.view(stamp=stamp) == {}
    run("found", second)
    assert status(run)["found"] == [first, second] and second in screen.view("log", stamp)["regions"]["page"]
    screen.move("undo")
    run("undo")
    assert status(run)["found"] == [] and "Nothing has been recorded" in screen.move("undo")["tray"]


def test_a_twist_is_recorded_only_when_accepted_and_just_as_it_was_shown(screen, run):
    accept = button(tray := screen.move("twist")["tray"], "Accept")
    assert status(run)["twists"] == []
    assert "moved on" in screen.move(**accept | {"wording": "stale"})["tray"] and status(run)["twists"] == []
    screen.move(**accept)
    (record,) = map(json.loads, Path("case.play.jsonl").read_text().splitlines())
    assert record["twist"]["id"] == accept["id"] and record["twist"]["text"] in html.unescape(tray)


def test_stuck_alone_gets_a_game_to_its_showdown(screen, run):
    while "Cut to the showdown" not in (tray := screen.move("stuck")["tray"]):
        screen.move(**button(tray, "Found"))
    assert status(run)["goals_left"] == [] and screen.view()["page"] == "showdown"


def test_a_loss_shows_on_the_map_and_brings_its_replacement(run, table):
    screen = Screen()
    case = open_case("case.yaml").case
    assert "fragile" not in "".join(re.findall(r'class="node[^"]*', screen.view("map")["regions"]["page"]))
    states = set()
    for source in case.sources:
        regions = screen.move("lost", id=source.id, page="map")
        states |= {word for words in re.findall(r'class="node ([^"]*)', regions["page"]) for word in words.split()}
    assert states >= {"open", "unknown", "fragile", "lost"}
    replacement = button(screen.view("at-anywhere")["regions"]["page"], "Found")
    assert "Found" in screen.move(**replacement)["tray"] and status(run)["found"] == [replacement["id"]]


def test_dice_and_people_record_nothing(screen):
    assert 3 <= int(re.search(r"<dd[^>]*>(\d+)", screen.move("dice", dice="2d6+1")["tray"])[1]) <= 13
    assert "against 11" in screen.move("dice", dice="d8+d6", against="hard")["tray"]
    assert "Careful" in (tray := screen.move("dice", dice="case.yaml")["tray"]) and 'value="case.yaml"' in tray
    assert "night clerk" in screen.move("person", job="night clerk")["tray"]
    assert not Path("case.play.jsonl").exists()


def texts_in(value):
    if isinstance(value, dict | list | tuple):
        return [text for each in (value.values() if isinstance(value, dict) else value) for text in texts_in(each)]
    return [value] if isinstance(value, str) and len(value) > 25 else []


def test_players_get_what_was_revealed_and_no_other_word_of_the_case(screen, run, hunt):
    handout = next(each for each in hunt.handouts if each.clue)
    clue, opening = next(each for each in hunt.clues if each.id == handout.clue), hunt.handouts[0]
    assert not any(text in screen.players() for text in (hunt.title, clue.text, opening.text[:40]))
    screen.move("found", id=clue.id)
    screen.move("show", index="0", title=opening.title)
    screen.move("found", id=hunt.goals[0])
    screen.move("note", text="The sheriff is secretly in on all of it.")
    screen.move("tick")
    sent = screen.players()
    assert all(text[:30] in sent for text in (clue.text, handout.text.split("\n")[0], opening.text))
    allowed = " ".join((clue.text, handout.text, handout.title, opening.text, opening.title))
    leaks = [text for text in texts_in(hunt.model_dump()) if text in sent and text not in allowed]
    assert not leaks and "secretly" not in sent and "data-" not in sent and " id=" not in sent
    for _ in range(5):
        screen.move("undo")
    assert "No clues yet" in screen.players() and "<article" not in screen.players()


def test_players_never_see_the_truth_of_a_twist_that_gives_a_lead(run, night_shift):
    twist = {"id": "mine", "text": "The porter did it.", "reveals": night_shift["people"][0]["id"]}
    Path("case.yaml").write_text(yaml.safe_dump(night_shift | {"twists": [twist]}), encoding="utf-8")
    run("twist", "--id", "mine", "--apply")
    assert status(run)["found"] and "porter did it" not in Screen().players()


def test_an_edit_is_picked_up_and_a_broken_file_keeps_the_last_good_case(screen, hunt):
    path, place = Path("case.yaml"), hunt.places[0]
    page, text = f"at-{place.id}", path.read_text(encoding="utf-8")
    path.write_text(text.replace("\nlosses: 2", "\nlosses: [2"), encoding="utf-8")
    broken = screen.view(page)
    assert broken["page"] == page and re.search(r"case\.yaml:\d+", broken["regions"]["problems"])
    assert "Clock" in screen.move("tick", page=page)["tray"] and "losses" not in screen.players()
    path.write_text(text.replace(place.look.split()[1], "Zebra"), encoding="utf-8")
    mended = screen.view(page, broken["stamp"])
    assert "Zebra" in mended["regions"]["page"] and not mended["regions"]["problems"].strip()


def test_a_case_that_was_never_readable_is_reported_until_it_is_mended(run, night_shift_text):
    Path("case.yaml").write_text("start: [", encoding="utf-8")
    screen = Screen()
    assert "case.yaml:" in screen.view()["regions"]["problems"] and "No hunt is open" in screen.move("tick")["tray"]
    Path("case.yaml").write_text(night_shift_text, encoding="utf-8")
    assert screen.view()["is_playing"]


@pytest.mark.parametrize("system", system_ids())
def test_a_hunt_is_made_as_asked_and_saved_only_when_kept(run, system):
    screen = Screen()
    assert not screen.view()["is_playing"]
    wishes = {"system": system, "hunters": "2", "length": "short", "avoid-fire": "on", "seed": "kettle"}
    keep = button(screen.move("draft", **wishes)["draft"], "Keep")
    assert "no longer on offer" in screen.move("keep", seed="other")["tray"] and not list(Path().iterdir())
    screen.move(**keep)
    (path,) = Path().glob("*/case.yaml")
    case = open_case(path).case
    assert (case.system, len(case.party.hunters), case.length, case.avoid) == (system, 2, "short", ("fire",))
    assert all(view["page"] == key and view["regions"]["page"].strip() for key, view in screen.every_page().items())


def test_a_party_file_in_the_folder_can_be_chosen(run):
    run("party", "new", "--system", "pbta", "--hunters", "4", "--out", "our party.yaml")
    screen = Screen()
    assert "our party.yaml" in screen.view()["regions"]["page"]
    assert "four veteran hunters" in screen.move("draft", party="our party.yaml", system="cortex")["draft"]


def test_it_touches_nothing_outside_its_folder(run, tmp_path, monkeypatch, night_shift_text):
    outside, inside = tmp_path / "case.yaml", tmp_path / "inside"
    outside.write_text(night_shift_text, encoding="utf-8")
    inside.mkdir()
    (inside / "linked").symlink_to(tmp_path)
    monkeypatch.chdir(inside)
    monkeypatch.setenv("COLDTRAIL_CACHE", str(tmp_path / "cache"))
    for case in (outside, Path("linked")):
        with pytest.raises(InputError, match="outside the folder"):
            Screen(case)
    screen = Screen()
    for regions in (screen.move("open", name="../case.yaml"), screen.move("draft", party="../case.yaml")):
        assert "is not in the screen" in regions["tray"]
    screen.move(**button(screen.move("draft", hunters="5", level="rookie")["draft"], "Keep"))
    (next(inside.glob("*/brief.md")).parent / "case.play.jsonl").symlink_to(tmp_path / "stolen")
    assert "outside the folder" in screen.move("tick")["tray"]
    assert sorted(tmp_path.iterdir()) == [outside, inside]


def test_an_outline_can_be_played_and_is_resumed(run):
    Path("mine.md").write_bytes((EXAMPLES / "lighthouse.md").read_bytes())
    screen = Screen(Path("mine.md"))
    scene = next(view for key, view in screen.every_page().items() if key.startswith("at-"))
    screen.move(**button(scene["regions"]["page"], "Found"))
    assert Screen().view()["page"] == scene["page"]


def test_a_gms_text_stays_text_everywhere(run):
    people = [{"id": AWKWARD, "name": AWKWARD, "about": AWKWARD, "job": AWKWARD}]
    clues = [{"id": f"c {AWKWARD}", "at": AWKWARD, "text": AWKWARD, "points_to": "r", "note": AWKWARD}]
    case = {"title": AWKWARD, "start": AWKWARD, "goals": "r", "people": people, "clues": clues}
    more = {"revelations": [{"id": "r", "text": AWKWARD}], "handouts": [{"title": AWKWARD, "text": AWKWARD}]}
    Path("case.yaml").write_text(yaml.safe_dump(case | more | {"countdown": [{"text": AWKWARD}]}), encoding="utf-8")
    screen = Screen()
    pages = [view["regions"] for view in screen.every_page().values()]
    found = next(button(each["page"], "Found") for each in pages if 'class="find"' in each["page"])
    pages += [screen.move(**found), screen.move("note"), screen.move("note", text=AWKWARD), screen.move("tick")]
    sent = "".join(region for each in pages for region in each.values()) + screen.request("/players/view").text
    assert "<script" not in sent and 'href="b"' not in sent and AWKWARD in screen.players()


def luminance(color):
    channels = (int(color[index : index + 2], 16) / 255 for index in (0, 2, 4))
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("theme", [":root", ":root.light"])
def test_every_text_color_meets_wcag_aa_on_every_background(theme):
    css = (shipped("templates") / "screen" / "screen.css").read_text(encoding="utf-8")
    colors = dict(re.findall(r"--([\w-]+): #(\w{6})", css.split(f"{theme} {{")[1].split("}")[0]))
    for ink in ("ink", "soft", "open", "known", "weak", "link"):
        for ground in ("back", "panel", "raised", "open-fill", "known-fill", "weak-fill"):
            dark, light = sorted((luminance(colors[ink]), luminance(colors[ground])))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)
