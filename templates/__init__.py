"""What a designer may change without Python: words, colours, icons, paper and decks."""
