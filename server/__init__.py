"""Running the application: its settings, its web server and its commands."""
