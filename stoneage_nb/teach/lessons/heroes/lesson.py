from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb

import param

from stoneage_nb.charts import Branch, tree_chart
from stoneage_nb.core.messages import _, card_text, joined, listed, ngettext, pgettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.numbers import decimal, equals, notation, percent
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.base import BY_HAND
from stoneage_nb.teach.lessons.heroes import odds, questions
from stoneage_nb.teach.lessons.heroes.odds import COPIES, HERO_CARDS, KINDS, OTHERS
from stoneage_nb.teach.lessons.illustrated import Illustrated
from stoneage_nb.teach.lessons.trials import Source
from stoneage_nb.teach.lessons.valley import (
    CARDS,
    FACES,
    HAND,
    HERO_NAMES,
    HEROES,
    PLAYERS,
    TITLE,
    Hand,
    deal,
)

_HEROES = frozenset(HEROES)
_DRAWS = (
    pgettext("card drawn", "first"),
    pgettext("card drawn", "second"),
    pgettext("card drawn", "third"),
)


def _kinds(hand: Hand) -> int:
    return len(_HEROES.intersection(hand))


def _draws(drawn: int = 0, so_far: Fraction = Fraction(1)) -> list[Branch]:
    """The tree of a hand that has room for nothing but the heroes."""
    left, new = CARDS - drawn, HERO_CARDS - drawn * COPIES
    hit, last = so_far * Fraction(new, left), drawn == KINDS - 1
    onward = () if last else _draws(drawn + 1, hit)
    return [
        Branch(f"{new}/{left}", pgettext("hero", "new"), onward, percent(hit), wanted=last),
        Branch(f"{left - new}/{left}", pgettext("hero", "other"), result=percent(so_far - hit)),
    ]


class Heroes(Illustrated):
    number = 3
    title = _("All three heroes in one hand?")
    topic = _("Drawing without replacement, counting and complements")
    picture = "valley charles clara simian"
    game_titles = TITLE
    standard = "HSS-CP.B.8–9"
    goals = (
        _("Multiply along a tree when each draw changes the deck."),
        _("Count hands with combinations, and turn the count into a probability."),
        _("Use the complement for “at least one”."),
    )
    texts = questions.TEXTS
    settings = ("hand_size", "put_back")

    hand_size = param.Integer(
        HAND, bounds=(3, 8), label=_("Cards in a hand"), doc=_("A house rule.")
    )
    put_back = param.Boolean(
        False, label=_("Put each card back"), doc=_("Draw with replacement, as the game does not.")
    )

    def source(self) -> Source:
        if self.put_back:
            return Source(odds.draw_putting_back, (self.hand_size,))
        return Source(deal, (PLAYERS, self.hand_size))

    def score(self, outcome: Hand) -> int:
        return _HEROES.issubset(outcome)

    @property
    def exact(self) -> Fraction:
        return (odds.all_heroes_putting_back if self.put_back else odds.all_heroes)(self.hand_size)

    def amount(self, count: int) -> str:
        return ngettext("{n:,} deal", "{n:,} deals", count)

    def counted(self, count: int) -> str:
        return ngettext("deal", "deals", count)

    def event(self) -> str:
        return _("with every hero")

    def story(self) -> Block:
        return props.cloth(
            b.cards([b.card(FACES[name], "large") for name in HEROES]),
            b.el(
                "div.tale",
                b.text(_("To win {game} you need **{heroes}**.", game=TITLE, heroes=HERO_NAMES)),
                b.text(
                    _(
                        "The deck has **{copies} of each**, so {hero_cards} of its **{cards}** "
                        "cards are heroes. You are dealt **{hand}**.",
                        copies=COPIES,
                        hero_cards=HERO_CARDS,
                        cards=CARDS,
                        hand=HAND,
                    )
                ),
            ),
        )

    def draw_play(self) -> Iterator[Block]:
        yield b.text(
            _("Press the deck to deal, **{trials} times**. How near do you get?", trials=BY_HAND)
        )
        hand, told = props.gaps(self.hand_size), props.news(_("Who will turn up?"))
        if self.tried:
            names, count = self.tried[-1], len(self.tried)
            lit = [names.index(hero) for hero in HEROES if hero in names]
            hand = props.spread([FACES[name] for name in names], lit, count)
            if missing := [card_text(hero) for hero in HEROES if hero not in names]:
                told = props.news(
                    _("Deal {number}: no {heroes}.", number=count, heroes=listed(missing, "or"))
                )
            else:
                told = props.news(_("Deal {number}: all of them!", number=count), good=True)
        yield props.cloth(
            props.deck(FACES[HEROES[0]], pgettext("button", "Deal"), self.try_once), hand, told
        )
        yield self._by_kinds(self.tried)
        yield props.marks(self.scores(self.tried), [str(_kinds(hand)) for hand in self.tried])

    def _by_kinds(self, hands: Sequence[Hand]) -> Block:
        seen = Counter(map(_kinds, hands))
        captions = (
            _("with no hero"),
            _("with one hero"),
            _("with two different heroes"),
            _("with all three"),
        )
        return b.figures(*((str(seen[n]), caption) for n, caption in enumerate(captions)))

    def draw_derive(self) -> Iterator[Block]:
        size, exact = self.hand_size, odds.all_heroes(self.hand_size)
        every, cases = comb(CARDS, size), odds.cases(size)
        rows: list[list[str]] = [
            [_("Copies of the heroes"), _("Other cards"), _("Ways to choose"), _("Hands")]
        ]
        rows += [
            [
                " + ".join(map(str, case.copies)),
                str(case.others),
                joined(map(decimal, case.factors()), " × "),
                decimal(case.hands()),
            ]
            for case in cases
        ]
        rows.append([_("Together"), "", "", decimal(exact * every)])
        missing = odds.none_of(COPIES, size)
        yield b.row(control(self, "hand_size"))
        yield self.responses.unfold(
            "derive",
            b.columns(
                [
                    b.heading(_("Start small: only {kinds} cards", kinds=KINDS)),
                    b.text(
                        _(
                            "Each card must be a hero that you do not have yet. A dealt card is "
                            "**not put back**, so every draw changes both numbers of the next."
                        )
                    ),
                    b.formula(
                        notation(
                            "{path} {equals}", path=odds.PATH, equals=equals(odds.all_heroes(KINDS))
                        )
                    ),
                ],
                b.chart(tree_chart(_("Is each card a new hero?"), _DRAWS, _draws())),
            ),
            [
                b.heading(
                    ngettext(
                        "With {n} card, count hands instead",
                        "With {n} cards, count hands instead",
                        size,
                    )
                ),
                b.text(
                    _(
                        "Order does not matter in a hand. **C(n, k)** is the number of ways to "
                        "choose k cards from n, and every hand is equally likely."
                    )
                ),
                b.formula(
                    _(
                        "All hands: C({cards}, {size}) = {total:,}",
                        cards=CARDS,
                        size=size,
                        total=every,
                    )
                ),
            ],
            b.columns(
                b.table(_("The hands that hold every hero"), rows, [(len(rows) - 1, 3)]),
                [
                    b.text(
                        _(
                            "In each row, choose which hero comes how often, then each hero's "
                            "copies from its {copies}, then the rest from the {others} other "
                            "cards.",
                            copies=COPIES,
                            others=OTHERS,
                        )
                    ),
                    b.formula(
                        _(
                            "P(every hero) = {wanted:,}/{total:,} {equals}",
                            wanted=int(exact * every),
                            total=every,
                            equals=equals(exact),
                        )
                    ),
                ],
            ),
            [
                b.heading(_("For “at least one”, count the opposite")),
                b.formula(
                    _(
                        "P(at least one {hero}) = 1 − P(none) = 1 − {without:,}/{total:,} {equals}",
                        hero=card_text(HEROES[0]),
                        without=comb(CARDS - COPIES, size),
                        total=every,
                        equals=equals(1 - missing),
                    )
                ),
                b.text(
                    _(
                        "The hands with none are chosen from the other {others} cards. Cubing this "
                        "chance would give {cubed} for every hero, which is too much: the heroes "
                        "compete for the places in your hand.",
                        others=CARDS - COPIES,
                        cubed=percent((1 - missing) ** KINDS),
                    )
                ),
            ],
        )

    def ideas(self) -> Iterator[Block]:
        yield self.against(
            questions.GUESS, questions.CHANCE, _("the chance with {hand} cards", hand=HAND)
        )
        yield b.callout(
            _("Each draw changes the next"),
            b.formula(_("P(A and B) = P(A) × P(B, given A)")),
        )
        yield b.callout(
            _("Count, if order does not matter"),
            b.text(
                _(
                    "Split the hands that you want into cases that do not overlap, or count the "
                    "**complement**: the hands that you do not want."
                )
            ),
        )
