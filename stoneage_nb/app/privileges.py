"""What only a room's host may do, and what anybody else is told. A class's host is its teacher."""

from typing import NamedTuple

from stoneage_nb.core.messages import _


class Privilege(NamedTuple):
    in_a_room: str
    in_a_class: str


START = Privilege(_("Only the host can start the game."), _("Only the teacher can start the game."))
FREE_A_SEAT = Privilege(
    _("Only the host can give a seat away."), _("Only the teacher can give a seat away.")
)
DEAL_AGAIN = Privilege(
    _("Only the host and the players can deal again."),
    _("Only the teacher and the players can deal again."),
)
INSPECT = Privilege(
    _("Only the host can open the inspector."), _("Only the teacher can open the inspector.")
)
MOVE_HOST = Privilege(
    _("Only the host can have the room's key."), _("Only the teacher can have the class's key.")
)
SAVE_EARLY = Privilege(
    _("Only the host can download a game before it is over."),
    _("Only the teacher can download a game before it is over."),
)
