"""The printed kit of Smash! Race."""
