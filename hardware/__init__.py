"""The parts of the device. They work with UIDs, button names, images and tones, and know nothing of the game."""
