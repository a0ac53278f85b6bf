"""Turns a view into words: a prompt for its screen, and beats for its cue."""
