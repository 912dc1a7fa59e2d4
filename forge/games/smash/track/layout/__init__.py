"""From the spaces' positions to roads on paper."""
