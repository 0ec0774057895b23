"""The web server. It is a process of its own, so that no client can take the interpreter from the window.

It knows nothing of the game: it checks who may speak, and relays. It ends when the app closes its socket.
"""

import asyncio
import faulthandler
import logging
import os
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

from ui.web.handlers import application
from ui.web.messages import Ready
from ui.web.site import Site
from ui.web.sockets import listen
from ui.web.switchboard import Switchboard

NICENESS = 5
LONGEST_LINE = 2**26
HUNG_SECONDS = 30.0


def _end_if_hung() -> None:
    """Unless the loop comes back here in time, the process logs where it is and ends. The app restarts it."""
    faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
    asyncio.get_running_loop().call_later(HUNG_SECONDS / 3, _end_if_hung)


async def _serve(listener: socket.socket, channel: socket.socket, data_dir: Path | None) -> None:
    from_app, to_app = await asyncio.open_connection(sock=channel, limit=LONGEST_LINE)
    site = Site()
    switchboard = Switchboard(to_app, site.version, data_dir)
    if not (first := await from_app.readline()):
        return
    switchboard.obey(first)  # The code, before anyone can be told that theirs is wrong.
    listen(listener, application(site, switchboard))
    _end_if_hung()
    to_app.write(msgspec.json.encode(Ready()) + b"\n")
    with suppress(ConnectionError):
        while (line := await from_app.readline()).endswith(b"\n"):
            switchboard.obey(line)


def main(listener: str, channel: str, data_dir: str) -> None:
    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the app, whose end is this one's too.
    # Or anyone on the network could fill the journal with bad requests.
    logging.getLogger("tornado.general").setLevel(logging.CRITICAL)
    sockets = socket.socket(fileno=int(listener)), socket.socket(fileno=int(channel))
    asyncio.new_event_loop().run_until_complete(_serve(*sockets, Path(data_dir) if data_dir else None))
    os._exit(0)  # There is nothing to save, and no browser's goodbye is worth waiting for.


if __name__ == "__main__":
    main(*sys.argv[1:])
