"""The player at this browser, and keeping their browser's copy in step with the database."""
