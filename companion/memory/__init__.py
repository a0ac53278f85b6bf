"""What the device remembers when its plug is pulled. The dialogue changes it, and the store writes it."""
