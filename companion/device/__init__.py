"""The running device: the main loop, and one thread for each part."""
