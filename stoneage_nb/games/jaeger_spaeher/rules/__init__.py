"""The rules, by the rulebook's chapters. `flow` leads each action to its rule."""
