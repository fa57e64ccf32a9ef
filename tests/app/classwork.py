"""Reads and clicks a class's activity, as the scripts of the pupils and the teacher would."""

from tests.app.wire import Wire
from tests.teach.classroom.pupil import nodes, words

ACTIVITY, BOARD = ("view", "activity"), ("view", "activities")


def handles(part, event, label=""):
    return [
        node["with"][event]
        for node in nodes(part["blocks"])
        if event in node.get("with", {})
        and not node["with"].get("disabled")
        and label in words(node) + node["with"].get("aria-label", "")
    ]


def text_of(part):
    return "".join(map(words, part["blocks"]))


class Blocks:
    """One part of a `visitors.Page`."""

    def __init__(self, page, path=ACTIVITY):
        self.page, self.path = page, path

    text = property(lambda self: text_of(self.page.part(*self.path)))

    def offers(self, label):
        return bool(handles(self.page.part(*self.path), "press", label))

    def press(self, label, nth=0):
        handle = handles(self.page.part(*self.path), "press", label)[nth]
        self.page.send("press", self.path, handle=handle)
        return self

    def enter(self, value, label="", event="submit", nth=0):
        handle = handles(self.page.part(*self.path), event, label)[nth]
        self.page.send(event, self.path, handle=handle, value=value)
        return self


async def click(wire, label, path=ACTIVITY, value=None, nth=0):
    """On a `wire.Wire`. With a value, it fills in a form."""
    event, given = ("press", {}) if value is None else ("submit", {"value": value})
    await wire.ask(event, path, handle=handles(wire.part(*path), event, label)[nth], **given)


async def class_in_a_lesson(url, pupils, title):
    """The wires of a teacher and their pupils, who may go at their own pace."""
    teacher = await Wire(url).visit(page="class")
    await teacher.ask("start", ["view"], game="gomda-dalen", seats=[{}, {}], options={}, seed="")
    await teacher.ask("activities", ["view"], wanted=True)
    await teacher.until(lambda: teacher.part(*BOARD))
    await click(teacher, title, BOARD)
    await click(teacher, "Own pace", BOARD)
    wires = []
    for number in range(pupils):
        wires.append(wire := await Wire(url).visit(code=teacher.frame["data"]["query"]["code"]))
        await wire.ask("join", ["view"], name=f"P{number}")
    return teacher, wires


def assign(teacher, title):
    board = Blocks(teacher.view("activities", wanted=True), BOARD)
    if board.offers("Another activity"):
        board.press("Another activity")
    return board.press(title)
