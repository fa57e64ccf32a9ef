from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb

import param

from stoneage_nb.charts import Branch, tree_chart
from stoneage_nb.core.spelling import listed
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.numbers import equals, percent
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.base import BY_HAND, Lesson
from stoneage_nb.teach.lessons.heroes import odds, questions
from stoneage_nb.teach.lessons.heroes.odds import COPIES, HERO_CARDS, KINDS, OTHERS
from stoneage_nb.teach.lessons.trials import Source
from stoneage_nb.teach.lessons.valley import CARDS, FACES, HAND, HEROES, PLAYERS, TITLE, Hand, deal

_HEROES = frozenset(HEROES)


def _kinds(hand: Hand) -> int:
    return len(_HEROES.intersection(hand))


def _draws(drawn: int = 0, so_far: Fraction = Fraction(1)) -> list[Branch]:
    """The tree of a hand that has room for nothing but the heroes."""
    left, new = CARDS - drawn, HERO_CARDS - drawn * COPIES
    hit, last = so_far * Fraction(new, left), drawn == KINDS - 1
    onward = () if last else _draws(drawn + 1, hit)
    return [
        Branch(f"{new}/{left}", "new", onward, percent(hit), wanted=last),
        Branch(f"{left - new}/{left}", "other", result=percent(so_far - hit)),
    ]


class Heroes(Lesson):
    number = 3
    title = "All three heroes in one hand?"
    topic = "Drawing without replacement, counting and complements"
    picture = "valley charles clara simian"
    game_titles = TITLE
    standard = "HSS-CP.B.8–9"
    goals = (
        "Multiply along a tree when each draw changes the deck.",
        "Count hands with combinations, and turn the count into a probability.",
        "Use the complement for “at least one”.",
    )
    texts = questions.TEXTS
    settings = ("hand_size", "put_back")
    noun = "deals"

    hand_size = param.Integer(HAND, bounds=(3, 8), label="Cards in a hand", doc="A house rule.")
    put_back = param.Boolean(
        False, label="Put each card back", doc="Draw with replacement, as the game does not."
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

    def event(self) -> str:
        return "with every hero"

    def story(self) -> Block:
        return props.cloth(
            b.cards([b.card(FACES[name], "large") for name in HEROES]),
            b.el(
                "div.tale",
                b.text(f"To win {TITLE} you need **{listed(HEROES)}**."),
                b.text(
                    f"The deck has **{COPIES} of each**, so {HERO_CARDS} of its **{CARDS}** cards "
                    f"are heroes. You are dealt **{HAND}**."
                ),
            ),
        )

    def draw_play(self) -> Iterator[Block]:
        yield b.text(f"Click the deck to deal, **{BY_HAND} times**. How near do you get?")
        hand, told = props.gaps(self.hand_size), props.news("Who will turn up?")
        if self.tried:
            names, count = self.tried[-1], len(self.tried)
            lit = [names.index(hero) for hero in HEROES if hero in names]
            hand = props.spread([FACES[name] for name in names], lit, count)
            missing = [hero for hero in HEROES if hero not in names]
            words = f"no {listed(missing, 'or')}." if missing else "all of them!"
            told = props.news(f"Deal {count}: {words}", not missing)
        yield props.cloth(props.deck(FACES[HEROES[0]], "Deal", self.try_once), hand, told)
        yield self._by_kinds(self.tried)
        yield props.marks(self.scores(self.tried), [str(_kinds(hand)) for hand in self.tried])

    def _by_kinds(self, hands: Sequence[Hand]) -> Block:
        seen = Counter(map(_kinds, hands))
        names = ("no hero", "one hero", "two different heroes", "all three")
        return b.figures(*((str(seen[n]), f"with {name}") for n, name in enumerate(names)))

    def draw_derive(self) -> Iterator[Block]:
        size, exact = self.hand_size, odds.all_heroes(self.hand_size)
        every, cases = comb(CARDS, size), odds.cases(size)
        path = " × ".join(f"{HERO_CARDS - n * COPIES}/{CARDS - n}" for n in range(KINDS))
        rows = [["Copies of the heroes", "Other cards", "Ways to choose", "Hands"]]
        rows += [
            [
                " + ".join(map(str, case.copies)),
                str(case.others),
                " × ".join(f"{factor:,}" for factor in case.factors()),
                f"{case.hands():,}",
            ]
            for case in cases
        ]
        rows.append(["Together", "", "", f"{int(exact * every):,}"])
        missing = odds.none_of(COPIES, size)
        yield b.row(control(self, "hand_size"))
        yield self.responses.unfold(
            "derive",
            b.columns(
                [
                    b.heading(f"Start small: only {KINDS} cards"),
                    b.text(
                        "Each card must be a hero that you do not have yet. A dealt card is "
                        "**not put back**, so every draw changes both numbers of the next."
                    ),
                    b.formula(f"{path} {equals(odds.all_heroes(KINDS))}"),
                ],
                b.chart(
                    tree_chart("Is each card a new hero?", ("first", "second", "third"), _draws())
                ),
            ),
            [
                b.heading(f"With {size} cards, count hands instead"),
                b.text(
                    "Order does not matter in a hand. **C(n, k)** is the number of ways to choose "
                    "k cards from n, and every hand is equally likely."
                ),
                b.formula(f"All hands: C({CARDS}, {size}) = {every:,}"),
            ],
            b.columns(
                b.table("The hands that hold every hero", rows, [(len(rows) - 1, 3)]),
                [
                    b.text(
                        "In each row, choose which hero comes how often, then each hero's copies "
                        f"from its {COPIES}, then the rest from the {OTHERS} other cards."
                    ),
                    b.formula(f"P(every hero) = {int(exact * every):,}/{every:,} {equals(exact)}"),
                ],
            ),
            [
                b.heading("For “at least one”, count the opposite"),
                b.formula(
                    f"P(at least one {HEROES[0]}) = 1 − P(none) = 1 − "
                    f"{comb(CARDS - COPIES, size):,}/{every:,} {equals(1 - missing)}"
                ),
                b.text(
                    f"The hands with none are chosen from the other {CARDS - COPIES} cards. Cubing "
                    f"this chance would give {percent((1 - missing) ** KINDS)} for every hero, "
                    "which is too much: the heroes compete for the places in your hand."
                ),
            ],
        )

    def ideas(self) -> Iterator[Block]:
        yield self.against(questions.GUESS, questions.CHANCE, f"the chance with {HAND} cards")
        yield b.callout(
            "Each draw changes the next",
            b.formula("P(A and B) = P(A) × P(B, given A)"),
        )
        yield b.callout(
            "Count, if order does not matter",
            b.text(
                "Split the hands that you want into cases that do not overlap, or count the "
                "**complement**: the hands that you do not want."
            ),
        )
