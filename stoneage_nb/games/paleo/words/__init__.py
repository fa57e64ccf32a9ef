"""All of Paleo's words: the rulebook, card faces, labels, the log and refusals."""
