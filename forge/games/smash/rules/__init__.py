"""The compiled rules. They know no bot: whatever is a player's to decide, they ask."""
