"""Lesson 3: drawing without replacement, and counting."""
