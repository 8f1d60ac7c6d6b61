"""Keeps out other sites, and anyone without this run's token."""

from secrets import compare_digest

from flask import Request

TOKEN_HEADER = "X-Coldtrail-Token"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_OPEN_TO_PLAYERS = ("players_page", "players_view", "asset")


def refusal(request: Request, port: int, token: str) -> str:
    """Why the request may not be served, or nothing."""
    hosts = [f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")]
    host = request.headers.get("Host", "")
    if host not in hosts:
        return f"The screen answers only at http://{hosts[0]}."
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        return "The screen answers only its own pages."
    if request.endpoint in _OPEN_TO_PLAYERS:
        return ""
    # Only the page itself may take it from the address, so that a link can never make a change.
    given = request.args.get("token") if request.endpoint == "gm_page" else request.headers.get(TOKEN_HEADER)
    if compare_digest((given or "").encode(errors="replace"), token.encode()):
        return ""
    return "This is the GM's view. Open the address that `coldtrail screen` printed. It changes with each run."
