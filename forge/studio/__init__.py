"""The studio: a page in the browser, and the local server that gives it the API. The page holds no rule of a game."""
