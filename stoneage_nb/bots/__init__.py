"""Bots for any game: who sits in a seat, and how it chooses."""
