"""The modules: one data file each, with its secrets.

A term that only one module needs is declared in a Python file beside its data, and imported here.
"""

from stoneage_nb.games.paleo.modules import i_attack_of_the_white_hands, j_the_beast

__all__ = ["i_attack_of_the_white_hands", "j_the_beast"]
