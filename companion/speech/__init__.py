"""The sentences that the donkey says about each event."""
