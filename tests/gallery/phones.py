"""Menu → Phones. The server is not run: the page only reads what it would report."""

from tests.gallery.stops import know_the_boxes
from ui.flow.services.phones import Hold, Serving


def walk_phones(table, names):
    access = table.table.phones
    know_the_boxes(table, names)
    table.tap("menu", "phones")
    table.look("phones-off")
    table.tap("on")
    access.serving = Serving(list)
    table.step()
    table.look("phones-no-network")
    access.serving = Serving(
        lambda: ["http://192.168.100.200:8080", "http://10.0.0.2:8080"], None, ("a", "tv")
    )
    table.step()
    table.look("phones-no-game")
    table.tap("back", "back", "pancake", "next", "start")
    for name, phone in zip(names, "aab", strict=False):
        access.take(name, Hold(phone, table.game.match.id), names)
    table.tap("menu", "phones")
    table.look("phones")
    table.tap("code")
    table.look("phones-change-code")
    table.tap("cancel", "back", "back")
    access.serving = access.serving._replace(connected=("c",))
    for count, name in enumerate(names[:2], 1):
        access.requests[name] = Hold("c", table.game.match.id)
        table.step()
        table.look(f"phones-seats-back-{count}")
