"""The card editor: change a card, see its face, simulate the change, play it and print it."""
