"""Keeps the cards that mention a card in step with its name, while that is being typed."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from stoneage_nb.core.errors import Problem, SetupError
from stoneage_nb.games import find
from stoneage_nb.ui.editor.opening import Row, row_from


def renamed(game: str, rows: Sequence[Row], key: int, name: str) -> tuple[Row, ...]:
    """`rows` are those from before the typing began, so that no half-typed name leaves a trace."""
    place, old = next((place, row) for place, row in enumerate(rows) if row.key == key)
    cards = [replace(row.card, name=row.known_as or row.card.name) for row in rows]
    new, was = row_from(game, key, {**old.cells, "name": name}), cards[place]
    others = {card.name for card in cards if card is not was}
    followed = list(rows)
    if new.card.name and was.name and others.isdisjoint((new.card.name, was.name)):
        try:
            after = find(game).follow_rename(cards, was, new.card.name)
        except SetupError as error:
            misread = [*new.misread, Problem(new.card.name, "name", error.message)]
            new = new._replace(known_as=was.name, misread=misread)
        else:
            followed[place] = new
            for at, (before, now) in enumerate(zip(cards, after, strict=True)):
                if now != before:
                    cells = {k: str(v) for k, v in asdict(now).items() if v != getattr(before, k)}
                    followed[at] = rewritten(game, followed[at], cells)
            return tuple(followed)
    elif was.name not in others:
        new = new._replace(known_as=was.name)
    followed[place] = new
    return tuple(followed)


def rewritten(game: str, row: Row, cells: dict[str, str]) -> Row:
    return row_from(game, row.key, {**row.cells, **cells})._replace(known_as=row.known_as)
