"""Files in and out: backups and score sheets. Nothing here knows of the database or the web."""
