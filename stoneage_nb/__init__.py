"""Learn, play and teach with three board games, in Jupyter or on the web."""
