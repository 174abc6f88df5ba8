"""Makes a failure small, and says why it happened."""
