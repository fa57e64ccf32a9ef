"""The basic bot with its reasons, and help for the strong bot."""
