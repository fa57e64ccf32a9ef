"""sa.Question, sa.Experiment and sa.Lesson, as a teacher uses them."""

import pickle
from fractions import Fraction
from xml.etree import ElementTree

import pytest

import stoneage_nb as sa
from stoneage_nb.teach.catalogue import Catalogue
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.classroom.mathematics import mathml
from stoneage_nb.teach.classroom.screen import UnitScreen
from tests.teach.classroom.pupil import Pupil
from tests.ui.screens import frame


def two_dice(rng):
    return rng.randint(1, 6), rng.randint(1, 6)


def seven(dice):
    return sum(dice) == 7


@pytest.fixture
def sevens():
    return sa.Lesson(
        "Lucky <seven>",
        sa.Experiment(two_dice, seven, exact=1 / 6),
        story="Two dice cost $5 or $10.",
        working=["Count the pairs.", r"$$P = \frac{6}{36}$$"],
        idea="Count the ways.",
        notes=r"""Bring <two> dice.

        - Write $a_1 * b_1 * \frac{1}{6}$ on the board.""",
        questions=[
            sa.Question("Twelve?", 1 / 36, "One pair.", mistakes={"1/11": "Sums differ."}),
            sa.Question("How likely is seven?", kind="chance"),
            sa.Question("Why seven?", working="It has most pairs."),
            sa.Question("Which?", "$x > 1$", options=["$x < 1$", "$x > 1$"], hint="Look again."),
        ],
    )


def test_a_teachers_lesson_has_notes_that_only_a_teacher_is_offered(sevens, tmp_path):
    sevens.save_notes(tmp_path / "notes.html")
    page = (tmp_path / "notes.html").read_text(encoding="utf-8")
    formula = mathml(r"a_1 * b_1 * \frac{1}{6}")
    for part in ("Bring &lt;two&gt;", f"<li>Write {formula}", "One pair.", "Sums differ.", "34–45"):
        assert part in page
    assert "misconceptions" not in page and "Bring" not in handouts.worksheet(sevens)
    for teacher in (True, False):
        listed = frame(Catalogue(for_teacher=teacher, own={"own-sevens": sevens}))
        assert ("notes for Lucky" in str(listed)) == teacher


def test_a_teachers_lesson_has_all_stages_and_works_by_clicks(sevens):
    pupil = Pupil(UnitScreen(sevens))
    assert "Two dice cost $5 or $10." in pupil.text
    for label in ("Lock it in", "Next: Try it", "Try once", "Try once"):
        pupil.press(label)
    assert "Trial 2: {}, {}".format(*sevens.tried[-1]) in pupil.text
    pupil.press("Next: Simulate")
    pupil.press("1,000")
    assert f"{sum(map(seven, sevens.outcomes))} of 1,000" in pupil.text
    assert "exact" not in pupil.text
    pupil.press("Next: Work it out")
    pupil.press("Show step 2")
    assert '<math display="block">' in pupil.text and "<mfrac>" in pupil.text
    pupil.press("Next: Explain")
    assert "You predicted: 50%16.7% the exact value" in pupil.text
    pupil.press("Next: Practise")
    pupil.answer("9.1%")
    assert "Sums differ." in pupil.text
    pupil.answer("1/36")
    pupil.press("&lt;")
    assert "Not yet. Look again." in pupil.text
    pupil.press("&gt;")
    assert "All 2 solved" in pupil.text
    assert sevens.fresh().work["answers"] == {} != sevens.work["answers"]


def test_its_worksheet_has_the_questions_and_mathematics_but_no_answers(sevens):
    sheet = handouts.worksheet(sevens)
    assert all(part in sheet for part in ("Lucky &lt;seven&gt;", "Twelve?", "Why seven?", "<math"))
    assert not any(part in sheet for part in ("One pair", "most pairs", "mfrac", "16.7"))


def test_a_bare_function_with_a_number_is_a_lesson_about_an_average():
    demo = sa.Lesson("A die", lambda rng: rng.randint(1, 6))
    assert [stage.name for stage in demo.stages] == ["play", "simulate"]
    pupil = Pupil(UnitScreen(demo))
    pupil.press("Try once")
    assert f"{demo.tried[0]} average" in pupil.text
    demo.seed, demo.stage = 1, "simulate"
    for demo.trials in (1, 2000):
        assert "the estimate" in pupil.text and "inf" not in pupil.text
    assert demo.estimate == pytest.approx(sum(demo.outcomes) / 2000)
    assert demo.interval[0] < 3.5 < demo.interval[1]
    with pytest.raises(sa.SetupError, match="did you mean 'trials'"):
        demo.trails = 5


def test_our_lessons_are_made_of_the_same_parts():
    for demo in map(sa.lesson, range(1, 7)):
        asked = [*demo.predictions(), *demo.discussions(), *demo.exercises()]
        assert isinstance(demo, sa.Lesson) and isinstance(demo.experiment, sa.Experiment)
        assert {type(one) for one in asked} == {sa.Question}


def test_an_experiment_repeats_by_seed_and_leaves_out_trials_with_no_score():
    given_a_six = sa.Experiment(two_dice, lambda dice: seven(dice) if 6 in dice else None)
    sample = given_a_six.run(3000)
    assert len(sample.scores) == sum(6 in dice for dice in sample.outcomes)
    assert sample.interval[0] < 2 / 11 < sample.interval[1]
    assert sample.outcomes[:9] == given_a_six.run(9).outcomes != given_a_six.run(9, 2).outcomes
    assert (
        pickle.loads(pickle.dumps(given_a_six.source)).outcomes(1, range(9)) == sample.outcomes[:9]
    )


@pytest.mark.parametrize("trial", [lambda rng: rng.random(), lambda rng: rng.randint(1, 500)])
def test_a_histogram_of_many_values_leaves_none_out(trial):
    label = ElementTree.fromstring(sa.Experiment(trial).run(200).histogram()).get("aria-label")
    shares = [float(bar.rpartition(" ")[2].rstrip("%")) for bar in label.split("; ")]
    assert len(shares) <= 24 and sum(shares) == pytest.approx(100)


def test_an_experiment_on_a_position_deals_anew_only_what_the_player_cannot_see():
    game = sa.new_game("gomda-dalen", 2, seed=1)
    hand = list(game.state.players[0].hand)

    def draw(copy):
        copy.play("draw:pile")
        return list(copy.state.players[0].hand)

    experiment = sa.Experiment(draw, lambda cards: "Zena" in cards, position=game)
    game.play("draw:pile")
    drawn = experiment.run(20).outcomes
    assert all(len(cards) == 6 and set(hand) <= set(cards) for cards in drawn)
    assert len(set(map(tuple, drawn))) > 3 and game.move == 1


@pytest.mark.parametrize(
    ("answer", "kind", "exact"),
    [(1 / 6, "chance", "1/6"), ("25%", "chance", "1/4"), (12, "count", 12), (3.5, "amount", 3.5)],
)
def test_a_questions_kind_follows_from_its_answer(answer, kind, exact):
    question = sa.Question("?", answer)
    assert (question.kind, question.answer) == (kind, Fraction(exact))
    assert question.check(answer) and not question.check(77)


def test_a_prediction_may_be_an_amount():
    guess = sa.Question("How many rolls?", kind="amount")
    assert repr(guess.check("14,7")) == "Locked in: 14.7"
    with pytest.raises(sa.SetupError, match="locked in at 14"):
        guess.check(3)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: sa.Question("?", "six"), "without options must be a number"),
        (lambda: sa.Question("?", "c", options=["a", "b"]), "one of the options 'a' or 'b'"),
        (lambda: sa.Question("?", options="ab"), "two or more"),
        (lambda: sa.Question("?", 3, kind="chance"), "'count' or 'amount'"),
        (lambda: sa.Question("?", 3, mistakes=[2]), "mistakes must be like"),
        (lambda: sa.Question(r"$\frac{1}{2$"), "braces"),
        (lambda: sa.Question(r"$\frak{1}\tims 2$"), "no command"),
        (lambda: sa.Question("$\frac{1}{2}$"), r'write r"\.\.\."'),
        (lambda: sa.Question("$2 \times 3$"), r'write r"\.\.\."'),
        (lambda: sa.Experiment(two_dice), "give a score"),
        (lambda: sa.Experiment(lambda rng: None), "lack its `return`"),
        (lambda: sa.Experiment(lambda rng: 1 / 0), r"line \d+ of test_own_lessons.py: ZeroDiv"),
        (lambda: sa.Experiment(two_dice, seven, exact=6), "between 0 and 1"),
        (lambda: sa.Experiment(two_dice, sum, kind="chance").run(), 'kind="amount"'),
        (lambda: sa.Experiment(sa.new_game("gomda-dalen")), "position=game"),
        (lambda: sa.Lesson("T", lambda rng: 1, questions=["Why?"]), "Question 1 must be"),
        (lambda: sa.Lesson("T", lambda rng: 1, questions=[sa.Question("?")] * 2), "reword one"),
        (lambda: sa.Lesson("T", lambda rng: 1, picture="mamoth"), "did you mean 'mammoth'"),
    ],
)
def test_an_authors_mistake_is_named_at_once(make, message):
    with pytest.raises(sa.SetupError, match=message):
        make()


def test_a_formula_brings_no_markup_or_link_of_its_own():
    typeset = mathml(r"\text{<b>x</b>} \href{page.html}{y} < 1")
    assert "<b>" not in typeset and "href" not in typeset
    assert "".join(ElementTree.fromstring(typeset).itertext()) == "<b>x</b>y<1"


def test_a_still_has_the_stages_words_and_chart(sevens):
    sevens.trials = 100
    first, chart = (ElementTree.fromstring(sevens.show(s).still()) for s in ("predict", "simulate"))
    assert "Lucky <seven>" in first.itertext() and "How likely is seven?" in first.itertext()
    assert chart.find(".//{*}polyline") is not None
