"""Paleo: a cooperative game for one to four groups. `rules.RULES` is the way in."""
