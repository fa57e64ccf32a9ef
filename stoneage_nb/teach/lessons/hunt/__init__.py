"""Lesson 5: expected value and risk."""
