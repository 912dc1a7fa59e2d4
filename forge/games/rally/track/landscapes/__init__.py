"""Landscapes: how a rally looks and what its places are called. None changes a rule or a fingerprint."""
