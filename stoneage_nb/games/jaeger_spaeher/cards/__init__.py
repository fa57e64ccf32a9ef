"""The cards as data, their faces, and the box that a game is set up from."""
