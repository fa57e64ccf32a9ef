"""The games as PettingZoo environments, under their public import path."""

from stoneage_nb.analysis.environments import env

__all__ = ["env"]
