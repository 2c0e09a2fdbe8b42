"""Other scorekeepers' exports, one reader for each."""
