"""Stored data: records in an SQLite file in the state directory, and stickers as CSV. See docs/reference/storage.md."""
