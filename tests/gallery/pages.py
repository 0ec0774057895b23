"""The pages around the games."""

from companion.errors import N_
from companion.store import Notice
from hardware.signals import Fault, Status
from tests.gallery.stops import know_the_boxes, visit


def walk_troubles(table, names):
    know_the_boxes(table, names)
    table.rig.status = Status(pin_fault=Fault.PINS_BUSY, reader="lost", reader_fault=Fault.PORT_BUSY)
    table.store._database.unsaved = True
    table.tap("pancake", "next", "start")
    table.look("signs")
    visit(table, "hardware-faults", "menu", "settings", "hardware")
    visit(table, "quit-unsaved", "back", "leave")
    damaged = N_("The saved games were damaged and are kept as {file}. The backup {backup} has taken over.")
    files = {"file": "companion.db.damaged-20260101-120000", "backup": "companion-000012.db"}
    table.store.notices.append(Notice(damaged, files))
    table.step()
    table.look("notice")
    table.store._database.unsaved = False


def walk_settings(table, names):
    know_the_boxes(table, names)
    visit(table, "settings", "menu", "settings")
    visit(table, "countdown-settings", "choosing")
    visit(table, "tags", "back", "tags")
