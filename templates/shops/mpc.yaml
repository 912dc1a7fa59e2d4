# A print shop. Lengths are pixels, and a product's include its bleed. docs/publishing.md has all keys.
name: MakePlayingCards
figures: as the templative project listed them in 2024
dpi: 300
bleed: 36
safe: 72
products:
  - {name: Poker card, pixels: [822, 1122], takes: [card, mat], scales: [0.85, 1.2], back: cover}
