"""An editor for every parameter of the live state of any game."""
