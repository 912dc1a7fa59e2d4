"""The answers that bots give to the rules. Nothing in a rally is secret but the dice to come."""
