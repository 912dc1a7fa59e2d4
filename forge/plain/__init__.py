"""All that a small game in plain Python has in common with any other, so that its folder holds only its own."""
