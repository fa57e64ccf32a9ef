"""Finds a game: one of our three, which are imported on first use, or a user's class.

Each of our games is a folder with the same parts: `cards`, `state`, `rules`, `view`, `checks`,
`words` and `bot`. Its `__init__.py` gathers them in a subclass of `Rules`.
"""

from typing import Any

from stoneage_nb.core.chance import MAX_SEED
from stoneage_nb.core.contract import Verdict, check_boxes
from stoneage_nb.core.errors import MissingGame, SetupError, shown
from stoneage_nb.core.messages import _
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.rules import Rules, defined
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.vetting import vet_rules

AnyGame = str | type[Rules[Any, Any]]
"""A game's name or title, or its class."""

_TITLES = {
    "gomda-dalen": "Gömda dalen",
    "jaeger-spaeher": "Jäger und Späher",
    "paleo": "Paleo",
}
_added: dict[str, Rules[Any, Any]] = {}


def names() -> list[str]:
    """The games' names."""
    return [*_TITLES, *_added]


def added() -> list[Rules[Any, Any]]:
    """The games that have been registered."""
    return list(_added.values())


def register(game: object) -> None:
    """List a game from outside this package beside ours, as in the set-up form."""
    found = find(game)
    if found.name not in _TITLES:
        if found.is_users:
            vet_rules(found.box(found.usual_seats))
        _added[found.name] = found


def find(game: object) -> Rules[Any, Any]:
    """A game by its class, or by its name or title however that is spelled."""
    kind = type(game) if isinstance(game, Rules) else game
    if isinstance(kind, type) and issubclass(kind, Rules):
        found: Rules[Any, Any] = kind()
        if found.name in _TITLES and found is not _ours(found.name):
            raise SetupError(f"{found.name!r} is one of our own games; choose another name.")
        defined[found.name] = kind
        return found
    if name := _spelled(game, _TITLES):
        return _ours(name)
    if name := _spelled(game, {name: kind.title for name, kind in defined.items()}):
        return defined[name]()
    raise SetupError(unknown("game", game, names()))


def find_stored(name: str) -> Rules[Any, Any]:
    """The game that a save, a kept game or a room names. They hold no code, and none is run."""
    if name in _TITLES or name in defined:
        return find(name)
    raise MissingGame(
        _(
            "It is a game of {game}, whose rules are not loaded; nothing is lost. In a notebook, "
            "first run the cell that defines it. On a server, start it again with "
            "`stoneage serve --load FILE`, where FILE defines it.",
            game=shown(name),
        )
    )


def _spelled(given: object, titles: dict[str, str]) -> str | None:
    spellings = {
        spelling: name
        for name, title in titles.items()
        for spelling in (
            name,
            title,
            title.replace(" und ", " & "),
            title.replace("ä", "ae").replace("ö", "oe"),
        )
    }
    return spellings.get(match(given, spellings) or "")


def _ours(name: str) -> Rules[Any, Any]:
    if name == "gomda-dalen":
        from stoneage_nb.games.gomda_dalen import GomdaDalen

        return GomdaDalen()
    if name == "jaeger-spaeher":
        from stoneage_nb.games.jaeger_spaeher import JaegerSpaeher

        return JaegerSpaeher()
    from stoneage_nb.games.paleo import Paleo

    return Paleo()


def rules(game: AnyGame) -> type[Rules[Any, Any]]:
    """A game's class, to subclass for a variant."""
    return type(find(game))


def check_game(
    game: AnyGame, players: int | None = None, *, games: int = 6, seed: int = 0, **options: Any
) -> Verdict:
    """Play some games, and check at every kind of moment that the class keeps the contract.

    Raises `RulesError`, which explains each failure. Unless `players` is given, the games take
    turns among the numbers of seats. The game's own options are keywords.
    """
    found = find(game)
    counts = found.seat_range if players is None else [players]
    boxes = [found.box(count, **options) for count in counts]
    count = whole_number("games", games, 1, 100_000)
    return check_boxes(boxes, count, whole_number("seed", seed, 0, MAX_SEED - count))
