"""One drag of a slider is one step in the history."""

import ipywidgets
import panel as pn
import pytest

import stoneage_nb as sa


def from_param(state, name):
    return pn.widgets.IntSlider.from_param(state.param[name])


def bound(state, name):
    slider = pn.widgets.IntSlider(value=getattr(state, name), end=20)
    pn.bind(lambda value: setattr(state, name, value), slider, watch=True)
    return slider


def observed(state, name):
    slider = ipywidgets.IntSlider(getattr(state, name), max=20)
    slider.observe(lambda change: setattr(state, name, change.new), "value")
    state.param.watch(lambda event: setattr(slider, "value", event.new), name)
    return slider


def drag(slider, *values):
    for value in values:
        slider.value = value


@pytest.fixture
def game():
    return sa.new_game("paleo", 2, seed=1)


@pytest.fixture(params=[from_param, bound, observed])
def slider_for(request, game):
    return lambda name: request.param(game.state, name)


def test_a_drag_is_one_step_and_every_value_is_heard(game, slider_for):
    seen = []
    game.param.watch(lambda event: seen.append(game.state.food), "move")
    drag(slider_for("food"), *range(6, 14))
    assert (game.move, seen) == (1, [*range(6, 14)])
    assert [str(entry) for entry in game.log if "Edit" in str(entry)] == ["Edit: food set to 13."]
    game.undo()
    assert (game.move, game.state.food) == (0, 5)
    game.redo()
    assert game.state.food == 13


def test_a_drag_leaves_no_trace_of_the_values_on_its_way(game, slider_for):
    skulls = slider_for("skulls")
    drag(skulls, 1, 5)
    assert game.over
    drag(skulls, 2)
    assert (game.over, game.move) == (False, 1)
    drag(skulls, 0)
    assert (game.move, game.state.skulls) == (0, 0)


def test_any_other_change_ends_a_drag(game, slider_for):
    food, wood = slider_for("food"), slider_for("wood")
    drag(food, 6, 7)
    drag(wood, 1, 2)
    drag(food, 8, 9)
    game.play("choose:0:0")
    drag(food, 10, 11)
    game.state.food = 12
    drag(food, 13, 14)
    assert game.move == 7


def test_assignments_from_code_and_from_a_button_stay_separate(game, slider_for):
    button, _slider = ipywidgets.Button(), slider_for("food")
    button.on_click(lambda _: setattr(game.state, "food", game.state.food + 1))
    for food in (6, 7, 8):
        game.state.food = food
    button.click()
    button.click()
    assert (game.move, game.state.food) == (5, 10)


def test_letting_go_of_a_panel_slider_ends_the_drag(game):
    slider = from_param(game.state, "food")

    def from_the_browser(**news):
        slider._process_events(news)

    for value in (6, 7):
        from_the_browser(value=value)
    from_the_browser(value_throttled=7)
    from_the_browser(value=8)
    from_the_browser(value=9, value_throttled=9)
    assert game.move == 2
    from_the_browser(value=10, value_throttled=10)
    from_the_browser(value=11, value_throttled=11)
    assert (game.move, game.state.food) == (4, 11)


def test_a_refused_value_keeps_the_last_good_one(game):
    wood = bound(game.state, "wood")
    drag(wood, 11, 12)
    with pytest.raises(sa.ImpossibleEdit):
        drag(wood, 13)
    assert (game.move, game.state.wood) == (1, 12)
    drag(wood, 10)
    assert (game.move, game.state.wood) == (1, 10)
