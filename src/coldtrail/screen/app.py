"""The screen's routes."""

from collections import defaultdict
from typing import Any

from flask import Flask, Response, abort, request

from coldtrail.base import cache
from coldtrail.base.errors import ColdtrailError
from coldtrail.base.files import read_text, shipped
from coldtrail.render.rows import Row
from coldtrail.render.templates import screen_template as render
from coldtrail.screen import making
from coldtrail.screen.desk import Desk
from coldtrail.screen.guard import HEADERS, refusal
from coldtrail.screen.moves import MOVES, Form, Tray
from coldtrail.screen.players import Revealed, revealed
from coldtrail.screen.regions import shortened, view_of

_ASSETS = {
    "screen.css": ("screen/screen.css", "text/css"),
    "screen.js": ("screen/screen.js", "text/javascript"),
    "handouts.css": ("html/handouts.css", "text/css"),
    "players.css": ("screen/players.css", "text/css"),
    "players.js": ("screen/players.js", "text/javascript"),
}
_MAX_REQUEST_BYTES = 100_000


def make_app(desk: Desk, port: int, token: str) -> Flask:
    """For one thread: the desk has no lock."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _MAX_REQUEST_BYTES

    @app.before_request
    def admit() -> Response | None:
        if reason := refusal(request, port, token):
            return Response(reason, 403, mimetype="text/plain")
        cache.is_writable.set(False)
        desk.refresh()
        return None

    @app.after_request
    def harden(response: Response) -> Response:
        cache.is_writable.set(True)
        response.headers.update(HEADERS)
        return response

    @app.get("/")
    def gm_page() -> str:
        return render("shell")

    @app.get("/api/view")
    def view() -> dict[str, Any]:
        return {} if request.args.get("stamp") == desk.stamp else view_of(desk, request.args.get("page", ""))

    @app.post("/api/move")
    def move() -> dict[str, Any]:
        return _answer(desk, defaultdict(str, request.form.to_dict()))

    @app.get("/players")
    def players_page() -> str:
        return render("players")

    @app.get("/players/view")
    def players_view() -> str:
        try:
            game = desk.game()
        except ColdtrailError:
            abort(503)  # the error may quote the case, so the players keep what they have
        return render("revealed", revealed=revealed(game.play) if game else Revealed([], []))

    @app.get("/assets/<name>")
    def asset(name: str) -> Response:
        path, kind = _ASSETS.get(name) or abort(404)
        return Response(read_text(shipped("templates") / path), mimetype=kind)

    return app


def _answer(desk: Desk, form: Form) -> dict[str, Any]:
    name, page, tray, more = form["move"], form["page"], Tray(), {}
    try:
        if name == "draft":
            case = making.draw_draft(desk, form)
            more["draft"] = render("draft", seed=case.seed, summary=making.summary(case))
        elif name in ("keep", "open"):
            (making.keep_draft if name == "keep" else making.open_hunt)(desk, form)
            page = ""
        elif name in MOVES:
            with desk.locked_game() as game:
                tray = MOVES[name](game, form)
        else:
            abort(400)
    except ColdtrailError as error:
        tray = Tray(rows=[Row("Careful", str(problem)) for problem in shortened(desk, error.problems)])
    view = view_of(desk, page)
    view["regions"] |= more | {"tray": render("tray", tray=tray, binder=desk.binder)}
    return view
