"""Simulation, comparisons, reviews and PettingZoo environments."""
