"""Shows the results: as text, as JSON, as a table and as CSV."""
