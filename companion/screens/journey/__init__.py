"""Draws what only a journey has."""
