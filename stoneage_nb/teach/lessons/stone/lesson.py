from collections.abc import Iterator
from fractions import Fraction

import param

from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.numbers import decimal, equals
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.base import BY_HAND, Lesson
from stoneage_nb.teach.lessons.stone import questions
from stoneage_nb.teach.lessons.trials import SIZES, Source
from stoneage_nb.teach.lessons.valley import CARDS, FACES, HAND, PLAYERS, STONE, TITLE, Hand, deal


class Stone(Lesson):
    number = 1
    title = "Will I be dealt the Stone?"
    topic = "Frequency, probability and the law of large numbers"
    picture = "valley magic-stone"
    game_titles = TITLE
    standard = "7.SP.C.5–7"
    goals = (
        "Put a chance on the scale from 0 (never) to 1 (always).",
        "Estimate a probability by how often something happens, and see why many trials help.",
        "Work out a probability by counting equally likely outcomes.",
    )
    texts = questions.TEXTS
    settings = ("hand_size", "players")
    noun = "deals"

    hand_size = param.Integer(HAND, bounds=(3, 7), label="Cards in a hand", doc="A house rule.")
    players = param.Integer(PLAYERS, bounds=(2, 6), label="Players", doc="How many get a hand.")

    def source(self) -> Source:
        return Source(deal, (self.players, self.hand_size))

    def score(self, outcome: Hand) -> int:
        return STONE in outcome

    @property
    def exact(self) -> Fraction:
        return Fraction(self.hand_size, CARDS)

    def event(self) -> str:
        return "with the Stone"

    def story(self) -> Block:
        hand = b.cards([b.card(FACES[STONE], "small", down=True) for _ in range(HAND)])
        return props.cloth(
            b.card(FACES[STONE], "large"),
            b.el(
                "div.tale",
                b.text(f"Nobody wins {TITLE} without the **{STONE}**, and there is only one."),
                b.text(
                    f"We shuffle all **{CARDS}** cards and deal **{HAND}** to each of "
                    f"{PLAYERS} players. These are yours:"
                ),
                hand,
            ),
        )

    def draw_play(self) -> Iterator[Block]:
        yield b.text(f"Click the deck to shuffle and deal. Do it **{BY_HAND} times**.")
        hand, told = props.gaps(self.hand_size), props.news("Will the Stone be there?")
        if self.tried:
            names, count = self.tried[-1], len(self.tried)
            lit = [place for place, name in enumerate(names) if name == STONE]
            hand = props.spread([FACES[name] for name in names], lit, count)
            told = props.news(f"Deal {count}: {'the Stone!' if lit else 'no Stone.'}", bool(lit))
        yield props.cloth(props.deck(FACES[STONE], "Deal", self.try_once), hand, told)
        yield self.record(self.event())

    def draw_derive(self) -> Iterator[Block]:
        size, others = self.hand_size, self.players - 1
        rest = CARDS - size * self.players

        def places(label: str, count: int, lit: bool = False) -> Block:
            backs = [b.el("span", class_="lit" if lit else None) for _ in range(count)]
            return props.labelled(f"{label}: {count}", b.el("div.places", backs))

        yield b.row(self.controls())
        yield self.responses.unfold(
            "derive",
            [
                b.text(
                    f"After a good shuffle, the Stone is in one of **{CARDS} places**. No place is "
                    "special, so all are **equally likely**. How many of them are yours?"
                ),
                props.cloth(
                    places("You", size, lit=True),
                    [places(f"Player {number + 2}", size) for number in range(others)],
                    places("Not dealt", rest),
                ),
            ],
            b.formula(f"P(Stone) = your places ÷ all places = {size}/{CARDS} {equals(self.exact)}"),
            [
                b.text(
                    "A probability foretells the long run. Change the number of players: "
                    "the other places change hands, but yours stay yours."
                ),
                b.formula(
                    f"In {SIZES[-1]:,} deals, expect about {SIZES[-1]:,} × {size}/{CARDS} ≈ "
                    f"{decimal(SIZES[-1] * self.exact, 0)} Stones"
                ),
            ],
        )

    def ideas(self) -> Iterator[Block]:
        yield self.against(questions.GUESS, questions.CHANCE, f"the chance with {HAND} cards")
        yield b.callout(
            "Probability",
            b.text("If all outcomes are equally likely, divide those you want by all there are."),
        )
        yield b.callout(
            "The law of large numbers",
            b.text(
                "The **relative frequency** is how often it really happened. In a few trials it "
                "jumps about. In very many it settles near the probability."
            ),
        )
