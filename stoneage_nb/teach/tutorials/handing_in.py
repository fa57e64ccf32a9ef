"""A coached game as a web page to hand in."""

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.live.history import told
from stoneage_nb.teach.classroom.blocks import el
from stoneage_nb.teach.classroom.handouts import web_page
from stoneage_nb.ui.table.table import Table


def game_page(table: Table) -> str:
    """The table and the log, as the learner has seen them."""
    game = table.referee
    seat, steps = game.humans[0], game.history[: game.now + 1]
    log = [entry.sentence for step in steps for entry in told(game.box, step, game.names, seat)]
    title = el("div", el("p.facts", _("My work")), el("h1", game.rules.title))
    return web_page(
        game.rules.title,
        [
            el("header", title, el("p.pupil", pgettext("pupil", "Name"))),
            el("div.position", html=table.still()),
            el("h2", pgettext("table", "Log")),
            el("ol.log", [el("li", line) for line in log]),
        ],
    )
