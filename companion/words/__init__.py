"""The device's texts and their translations."""
