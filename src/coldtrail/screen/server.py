"""Serves the screen on the loopback address."""

import logging
import secrets
import socket
from collections.abc import Callable
from pathlib import Path

from waitress.server import create_server

from coldtrail.base import cache
from coldtrail.base.errors import InputError, Problem
from coldtrail.generate.library import built_in_tables
from coldtrail.screen.app import make_app
from coldtrail.screen.desk import Desk

USUAL_PORT = 8613
_HOST = "127.0.0.1"


def serve(root: Path, case: Path | None, port: int | None, announce: Callable[[str, str], None]) -> None:
    """Until it is interrupted. `announce` is given the GM's address and the players'."""
    cache.is_writable.set(False)
    desk, token = Desk(root, case), secrets.token_urlsafe(24)
    built_in_tables()  # now, and not at the first twist
    with _listening(port) as listener:
        port = listener.getsockname()[1]
        # With one thread, requests queue as a matter of course.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(make_app(desk, port, token), sockets=[listener], threads=1)
        announce(f"http://{_HOST}:{port}/?token={token}", f"http://{_HOST}:{port}/players")
        server.run()


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        cause = f"The screen cannot listen on port {port}: {(error.strerror or '').partition(' (')[0]}."
        raise InputError(Problem(cause, "Choose another --port, or leave it out.")) from error
