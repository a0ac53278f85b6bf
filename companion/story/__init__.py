"""What the donkey has to tell, as records: antics, gifts, markets, and incidents on the way."""
