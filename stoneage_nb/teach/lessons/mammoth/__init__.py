"""Lesson 2: sample spaces and compound events."""
