"""`companion phones`: the link that joins the running app."""

from pathlib import Path

from companion.errors import BadInput
from ui.flow.services.phones import join_link
from ui.web import link_file
from ui.web.addresses import origins


def run(data_dir: Path) -> None:
    try:
        listening = link_file.read(data_dir)
    except OSError as error:
        raise BadInput(f"{data_dir / link_file.NAME}: cannot be read ({error.strerror})") from None
    if not listening:
        raise BadInput(
            "phones are off, or the app is not running. Turn them on with Menu > Phones on its screen, "
            "or with enabled = true under [phones] in the config file"
        )
    found = origins(listening.address, listening.port)
    # With no network, the link still serves a browser on this computer.
    print(join_link(found[0] if found else origins("127.0.0.1", listening.port)[0], listening.code))
