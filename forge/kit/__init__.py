"""A kit: all the parts of one track, as files to print."""
