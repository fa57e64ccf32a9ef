"""Tutorials: the runner, and a folder of chapters for each game."""
