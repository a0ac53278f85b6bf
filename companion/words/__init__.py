"""Texts, and their translations."""
