"""Many games played, and what they tell a designer."""
