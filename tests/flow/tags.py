"""What tags stand for, as it is stored."""

from companion.pancake.events import Card


def learn_card(tags, uid, card):
    tags.learn(uid, "card", [card.colour, card.value])


def card_of(tags, uid):
    meaning = tags.meanings("card").get(uid)
    return meaning and Card(*meaning)


def learn_tile(tags, uid, value):
    tags.learn(uid, "tile", value)


def tile_of(tags, uid):
    return tags.meanings("tile").get(uid)
