"""Puts the table together from the engine, the pages and the games."""

from collections.abc import Callable

from companion.store import Store
from ui.app.config import Config
from ui.flow.machine import Machine
from ui.flow.table import Table


def make_table(store: Store, config: Config, clock: Callable[[], float], machine: Machine) -> Table:
    return Table(store, config, clock, machine)
