"""The rulebook, labels, the log and refusals."""
