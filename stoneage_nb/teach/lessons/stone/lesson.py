from collections.abc import Iterator
from fractions import Fraction

import param

from stoneage_nb.core.messages import _, card_text, ngettext, pgettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.numbers import decimal, equals
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.base import BY_HAND
from stoneage_nb.teach.lessons.illustrated import Illustrated
from stoneage_nb.teach.lessons.stone import questions
from stoneage_nb.teach.lessons.trials import SIZES, Source
from stoneage_nb.teach.lessons.valley import CARDS, FACES, HAND, PLAYERS, STONE, TITLE, Hand, deal


class Stone(Illustrated):
    number = 1
    title = _("Will I be dealt the Stone?")
    topic = _("Frequency, probability and the law of large numbers")
    picture = "valley magic-stone"
    game_titles = TITLE
    standard = "7.SP.C.5–7"
    goals = (
        _("Put a chance on the scale from 0 (never) to 1 (always)."),
        _("Estimate a probability by how often something happens, and see why many trials help."),
        _("Work out a probability by counting equally likely outcomes."),
    )
    texts = questions.TEXTS
    settings = ("hand_size", "players")

    hand_size = param.Integer(
        HAND, bounds=(3, 7), label=_("Cards in a hand"), doc=_("A house rule.")
    )
    players = param.Integer(
        PLAYERS, bounds=(2, 6), label=_("Players"), doc=_("How many get a hand.")
    )

    def source(self) -> Source:
        return Source(deal, (self.players, self.hand_size))

    def score(self, outcome: Hand) -> int:
        return STONE in outcome

    @property
    def exact(self) -> Fraction:
        return Fraction(self.hand_size, CARDS)

    def amount(self, count: int) -> str:
        return ngettext("{n:,} deal", "{n:,} deals", count)

    def counted(self, count: int) -> str:
        return ngettext("deal", "deals", count)

    def event(self) -> str:
        return _("with the Stone")

    def story(self) -> Block:
        hand = b.cards([b.card(FACES[STONE], "small", down=True) for _ in range(HAND)])
        return props.cloth(
            b.card(FACES[STONE], "large"),
            b.el(
                "div.tale",
                b.text(
                    _(
                        "Nobody wins {game} without the **{stone}**, and there is only one.",
                        game=TITLE,
                        stone=card_text(STONE),
                    )
                ),
                b.text(
                    _(
                        "We shuffle all **{cards}** cards and deal **{hand}** to each of {players} "
                        "players. These are yours:",
                        cards=CARDS,
                        hand=HAND,
                        players=PLAYERS,
                    )
                ),
                hand,
            ),
        )

    def draw_play(self) -> Iterator[Block]:
        yield b.text(
            _("Press the deck to shuffle and deal. Do it **{trials} times**.", trials=BY_HAND)
        )
        hand, told = props.gaps(self.hand_size), props.news(_("Will the Stone be there?"))
        if self.tried:
            names, count = self.tried[-1], len(self.tried)
            lit = [place for place, name in enumerate(names) if name == STONE]
            hand = props.spread([FACES[name] for name in names], lit, count)
            words = _("Deal {number}: the Stone!") if lit else _("Deal {number}: no Stone.")
            told = props.news(words.format(number=count), bool(lit))
        yield props.cloth(
            props.deck(FACES[STONE], pgettext("button", "Deal"), self.try_once), hand, told
        )
        yield self.record(self.event())

    def draw_derive(self) -> Iterator[Block]:
        size, others = self.hand_size, range(2, self.players + 1)
        rest = CARDS - size * self.players

        def places(label: str, count: int, lit: bool = False) -> Block:
            backs = [b.el("span", class_="lit" if lit else None) for _ in range(count)]
            return props.labelled(label, b.el("div.places", backs))

        yield b.row(self.controls())
        yield self.responses.unfold(
            "derive",
            [
                b.text(
                    _(
                        "After a good shuffle, the Stone is in one of **{cards} places**. No place "
                        "is special, so all are **equally likely**. How many of them are yours?",
                        cards=CARDS,
                    )
                ),
                props.cloth(
                    places(_("You: {count}", count=size), size, lit=True),
                    [
                        places(_("Player {number}: {count}", number=number, count=size), size)
                        for number in others
                    ],
                    places(_("Not dealt: {count}", count=rest), rest),
                ),
            ],
            b.formula(
                _(
                    "P(Stone) = your places ÷ all places = {size}/{cards} {equals}",
                    size=size,
                    cards=CARDS,
                    equals=equals(self.exact),
                )
            ),
            [
                b.text(
                    _(
                        "A probability foretells the long run. Change the number of players: the "
                        "other places change hands, but yours stay yours."
                    )
                ),
                b.formula(
                    _(
                        "In {deals:,} deals, expect about {deals:,} × {hand}/{cards} ≈ {expected} "
                        "Stones",
                        deals=SIZES[-1],
                        hand=size,
                        cards=CARDS,
                        expected=decimal(SIZES[-1] * self.exact, 0),
                    )
                ),
            ],
        )

    def ideas(self) -> Iterator[Block]:
        yield self.against(
            questions.GUESS, questions.CHANCE, _("the chance with {hand} cards", hand=HAND)
        )
        yield b.callout(
            _("Probability"),
            b.text(
                _("If all outcomes are equally likely, divide those you want by all there are.")
            ),
        )
        yield b.callout(
            _("The law of large numbers"),
            b.text(
                _(
                    "The **relative frequency** is how often it really happened. In a few trials "
                    "it jumps about. In very many it settles near the probability."
                )
            ),
        )
