"""Lesson 4: conditional probability."""
