"""The game that users hold: its history, its live param model, edits and saves."""
