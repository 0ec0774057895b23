"""The Wi-Fi round an installed Pi."""

from tests.hardware.bench import eventually
from ui.flow.services.phones import Serving
from ui.pages.wifi.password import LAYOUTS


def serve(table, air):
    """In place of the phones' server, which reports the radio's address."""
    table.table.phones.serving = Serving(air.origins)
    return settle(table)


def settle(table, *taps):
    table.tap(*taps)
    eventually(lambda: table.step() or not table.table.wifi.is_busy)
    return table


def network(name):
    return f"network:{name.encode().hex()}"


def type_password(table, password):
    for letter in password:
        if f"key:{letter}" not in table.controls():
            table.tap(next(f"layout:{name}" for name, rows in LAYOUTS.items() if letter in "".join(rows)))
        table.tap(f"key:{letter}")
