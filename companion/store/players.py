"""Changes to who the players are, which reach into the stored games. They raise Refused."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from companion.errors import N_, Refused
from companion.seats import check_seat
from companion.store.contents import Contents
from companion.store.disk import tables
from companion.store.identity import people
from companion.store.identity.update import Update
from companion.store.items.ancestry import stamp_after
from companion.store.items.games import Head
from companion.store.items.roster import StoredPlayer
from companion.text import name_key


def rename(contents: Contents, id: int, name: str) -> None:
    player, holder, heads = contents.roster[id], contents.roster.find(name), _games(contents, id)
    _check_no_computer_has(name, heads)
    items = []
    if holder and holder.id != id:
        if holder.listed:
            raise Refused(N_("There is already a player called {name}"), name=holder.name)
        if _games(contents, holder.id):
            raise Refused(N_("Past games have another player called {name}"), name=holder.name)
        items += contents.roster.remove(holder.id)
    renamed = replace(player, name=name, renamed=stamp_after(player.renamed))
    items += contents.roster.put(renamed)
    contents.write_heads([_with_players(head, {id: renamed}) for head in heads], beside=items)


def unlist(contents: Contents, id: int) -> None:
    if id in contents.roster:
        contents.write(contents.roster.put(replace(contents.roster[id], listed=False)))


def merge(contents: Contents, id: int, into: int) -> None:
    gone, kept, heads = contents.roster[id], contents.roster[into], _games(contents, id)
    if id == into or any(into in head.players for head in heads):
        raise Refused(
            N_("{name} and {second} played in the same game, so they cannot be one player"),
            name=gone.name,
            second=kept.name,
        )
    _check_no_computer_has(kept.name, heads)
    kept = replace(
        kept,
        listed=kept.listed or gone.listed,
        played=max(kept.played, gone.played),
        renamed=stamp_after(max(kept.renamed, gone.renamed)),
        other_ids=tuple(sorted({*kept.other_ids, id, *gone.other_ids})),
    )
    items = [*contents.roster.remove(id), *contents.roster.put(kept)]
    contents.write_heads([_with_players(head, {id: kept}) for head in heads], beside=items)


def change(contents: Contents, match_id: str, seat: int, name: str) -> None:
    if not (head := contents.head(match_id)):
        raise Refused(N_("That game is no longer stored"))
    check_seat(seat, len(head.seats))
    if seat in head.computer:
        raise Refused(N_("The companion played that seat, so it cannot be changed"))
    _check_no_computer_has(name, [head])
    roster = contents.roster
    old = roster[head.players[seat - 1]]
    items = roster.enlist([name], playing=False)
    new = roster[roster.id_of(name)]
    head = replace(head, reseated=stamp_after(head.reseated))
    contents.write_heads([_with_players(head, {old.id: new, new.id: old})], beside=items)


def give_lasting_ids(contents: Contents) -> None:
    if any(map(people.has_counted_id, contents.roster.all())):
        heads = contents.read(tables.heads)
        update = Update(contents, heads)
        update.set_players(people.with_lasting_ids(contents.roster.all(), heads[::-1]))
        update.write()


def _check_no_computer_has(name: str, heads: Sequence[Head]) -> None:
    """No game may have two seats of one name."""
    if any(name_key(head.names[seat - 1]) == name_key(name) for head in heads for seat in head.computer):
        raise Refused(N_("Past games have another player called {name}"), name=name)


def _games(contents: Contents, player: int) -> list[Head]:
    return contents.read(lambda rows: tables.heads_with(rows, player))


def _with_players(head: Head, instead: Mapping[int, StoredPlayer]) -> Head:
    seats = (
        replace(seat, player=new.id, name=new.name) if (new := instead.get(seat.player)) else seat
        for seat in head.seats
    )
    return replace(head, seats=tuple(seats))
