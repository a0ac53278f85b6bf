"""What comes out of the speaker: sentences, tunes and effects."""
