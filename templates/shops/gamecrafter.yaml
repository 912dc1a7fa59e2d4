# A print shop. Lengths are pixels, and a product's include its bleed. docs/publishing.md has all keys.
name: The Game Crafter
figures: as the templative project listed them in 2024
dpi: 300
bleed: 37.5
safe: 75
paper: letter
products:
  - {name: Poker card, pixels: [825, 1125], takes: [card, mat], scales: [0.85, 1.2], back: cover, boxed: true}
  - {name: Square board of 8 inches, pixels: [2475, 2475], takes: [board, tile, mat], scales: [0.75, 2]}
  - {name: Quad-fold board, pixels: [5475, 5475], takes: [board], scales: [0.75, 2]}
  - {name: Six-fold board, pixels: [8175, 5475], takes: [board], scales: [0.75, 2]}
  - {name: Small chit, pixels: [225, 225], takes: [token, pawn], scales: [0.45, 2], back: front}
  - {name: Medium chit, pixels: [300, 300], takes: [token], scales: [0.7, 2], back: front}
  - {name: Large chit, pixels: [375, 375], takes: [token], scales: [0.6, 2], back: front}
  - {name: Jumbo booklet, pixels: [2475, 3075], takes: [page], scales: [0.8, 1.25], pages_in: 4}
  - {name: Jumbo score pad, pixels: [2475, 3075], takes: [form], scales: [0.8, 1.25]}
# `front` is the panel with the lid: left, top, width, height. The back has the notch for the thumb.
tuck_boxes:
  - {name: Tuck box for 36 poker cards, pixels: [2100, 1800], cards: 36, front: [202, 351, 758, 1058], depth: 165}
  - {name: Tuck box for 54 poker cards, pixels: [2325, 1950], cards: 54, front: [279, 429, 758, 1058], depth: 243}
  - {name: Tuck box for 72 poker cards, pixels: [2550, 1950], cards: 72, front: [361, 512, 758, 1058], depth: 324}
  - {name: Tuck box for 90 poker cards, pixels: [2775, 2100], cards: 90, front: [442, 596, 758, 1058], depth: 405}
  - {name: Tuck box for 108 poker cards, pixels: [3075, 2250], cards: 108, front: [555, 671, 758, 1058], depth: 480}
