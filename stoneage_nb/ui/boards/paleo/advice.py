"""What the set-up form and the ending say: the modules' stories, and what to play next."""

from collections.abc import Iterator
from contextlib import suppress

from stoneage_nb.analysis.intervals import wilson
from stoneage_nb.core.errors import FileError
from stoneage_nb.core.messages import _, card_text, joined, listed, ngettext
from stoneage_nb.core.options import Choice
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.difficulty import bots_won, measured
from stoneage_nb.games.paleo.cards.options import (
    FIRST_GAME_ADVICE,
    LEVELS,
    NUMERALS,
    suggested_variants,
)
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.boards.board import Advice, Preset
from stoneage_nb.ui.boards.paleo import campaign
from stoneage_nb.ui.boards.paleo.campaign import Campaign

_CROWD = 4


def before_a_game(box: PaleoBox, keeps_records: bool) -> list[Advice]:
    lines: list[Advice] = []
    has_played = False
    if keeps_records:
        try:
            record, mishap = campaign.read()
        except FileError as error:
            lines.append(Advice(joined([_("No campaign is shown."), error.message])))
        else:
            has_played = bool(record.games)
            lines += [Advice(mishap)] if mishap else []
            lines += [*_progress(box, record), *_variant(box, record)]
    if box.seats >= _CROWD and not has_played:
        lines.append(Advice(FIRST_GAME_ADVICE))
    return [*lines, *_difficulty(box), *_stories(box)]


def levels(box: PaleoBox, keeps_records: bool) -> list[Preset]:
    won: list[int] = []
    if keeps_records:
        with suppress(FileError):  # `before_a_game` tells of it.
            won = campaign.read()[0].levels_won
    presets = []
    for level, letters in LEVELS.items():
        if set(letters) <= set(box.missions):
            rows = [box.missions[letter].row for letter in letters]
            # A level is known by the module that is new in it.
            met = "".join(LEVELS[earlier] for earlier in range(1, level))
            new = next(row for row in rows if row.deck not in met)
            presets.append(
                Preset(
                    _("Level {numeral}", numeral=_numeral(level)),
                    joined(["+".join(letters), card_text(new.difficulty)], ", "),
                    new.picture or "cave hand",
                    {"level": None, "modules": letters},
                    chosen=letters == box.modules,
                    won=level in won,
                )
            )
    return presets


def modules(box: PaleoBox) -> dict[str, list[Choice]]:
    rows = sorted((letter, mission.row) for letter, mission in box.missions.items())
    return {
        "modules": [
            Choice(letter, joined([letter, card_text(row.name)], ": "), card_text(row.difficulty))
            for letter, row in rows
        ]
    }


def after_a_game(referee: Referee) -> list[Advice]:
    """Records the game, unless its state was edited, or its goals or rules are not the usual."""
    box, result = referee.box, campaign.result_of(referee)
    assert isinstance(box, PaleoBox)
    edited = any(step.cause == "edit" for step in referee.history[: referee.now + 1])
    if edited or not box.usual_goals or box.rules.name != box.rules.family:
        return []
    try:
        record, mishap = campaign.read()
        record.add(result)
        campaign.write(record)
    except FileError as error:
        return [Advice(joined([_("This game is not in your campaign record."), error.message]))]
    lines = [Advice(mishap)] if mishap else []
    if result.won and (level := campaign.level_of(box.modules)):
        lines += _offer(box, level + 1, _("Level {numeral} is won.", numeral=_numeral(level)))
    return [*lines, *_variant(box, record)]


def _difficulty(box: PaleoBox) -> Iterator[Advice]:
    """For a mix that is no level: how the bots fared, and the level at which they fared alike."""
    if campaign.level_of(box.modules) or not (result := bots_won(box)):
        return
    won, games = result
    chance, low, high = wilson(won, games)
    rates = {level: wilson(*measured().mixes[letters]).value for level, letters in LEVELS.items()}
    nearest = min(rates, key=lambda level: abs(rates[level] - chance))
    if low > max(rates.values()):
        verdict = _("This mix is easier than any level.")
    else:
        verdict = _("This mix is roughly as hard as level {numeral}.", numeral=_numeral(nearest))
    method = _(
        "Two basic bots, with no variants, won {won} of {games} test games: their chance is "
        "likely between {low}% and {high}%.",
        won=won,
        games=games,
        low=round(100 * low),
        high=round(100 * high),
    )
    yield Advice(joined([verdict, method]))


def _stories(box: PaleoBox) -> Iterator[Advice]:
    """Only the missions, which lie face up from the start: nothing is given away."""
    for letter in box.modules:
        row = box.missions[letter].row
        title = card_text(row.name)
        if row.difficulty:
            title = _("{module} ({difficulty})", module=title, difficulty=card_text(row.difficulty))
        yield Advice(card_text(row.text), title=title, picture=row.picture or "cave hand")


def _numeral(level: int) -> str:
    return NUMERALS[level - 1]


def _progress(box: PaleoBox, record: Campaign) -> Iterator[Advice]:
    if won := [level for level in LEVELS if level in record.levels_won]:
        so_far = ngettext(
            "You have won level {numerals}.",
            "You have won levels {numerals}.",
            len(won),
            numerals=listed(map(_numeral, won)),
        )
        yield from _offer(box, won[-1] + 1, so_far)


def _offer(box: PaleoBox, level: int, so_far: str) -> Iterator[Advice]:
    letters = LEVELS.get(level, "")
    if not letters:
        onward = _("That was the last one: now mix any modules that you like.")
        yield Advice(joined([so_far, onward]))
    elif letters == box.modules or not set(letters) <= set(box.missions):
        yield Advice(so_far)
    else:
        names = listed(card_text(box.missions[letter].name) for letter in letters)
        options = {"level": level, "modules": ""}
        button = _("On to level {numeral}", numeral=_numeral(level))
        yield Advice(joined([so_far, _("Next: {modules}.", modules=names)]), options, button)


def _variant(box: PaleoBox, record: Campaign) -> Iterator[Advice]:
    """One suggestion, for as long as the variants are still those of the streak."""
    if not record.games or sorted(box.variants) != record.games[-1].variants:
        return
    unused = [one for one in suggested_variants(record.streak()) if one.value not in box.variants]
    for choice in unused[:1]:
        run = _("Three wins in a row.") if record.games[-1].won else _("Three losses in a row.")
        yield Advice(
            joined([run, _("How about {variant}?", variant=choice.label), choice.doc]),
            {"variants": [*sorted(box.variants), choice.value]},
            _("Try {variant}", variant=choice.label),
        )
