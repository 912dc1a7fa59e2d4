title: Stage markers
advice: To play on a board with the code {board} that lacks these signs, cut them out and lay each beside its place.
crowded: Some signs found no room on the board {board}. Cut them out, and lay a stage’s markers beside their places.
