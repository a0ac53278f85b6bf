"""What the donkey says on a journey."""
