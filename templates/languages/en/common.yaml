sheet:
  ruler: 50 mm at 100 %
  number: Sheet {number} of {total}
  place: row {row}, column {column}
  fold: fold along the middle, glue, then cut
  no_backs: back, left empty
  backs:
    long: backs, flip on the long edge
    short: backs, flip on the short edge
calibration:
  title: Calibration sheet
  front: >-
    Most printers put the back of a sheet a few millimetres away from its front. This sheet measures by how much.
    Print it **two-sided at 100 %**, on plain paper, with the same tray and the same flip as the cards. Then turn it over.
  back: >-
    Hold this side towards you, upright, against a window or a lamp. The two lines on the front show through.
    Read where the upright line crosses scale **X**, and where the level line crosses scale **Y**. Each tick is 1 mm.

    Build the kit again with both numbers: if you read +2 and −1, add **--back-offset=2,-1**.
    If you read 0 and 0, your printer needs no offset.
kit:
  opening: Print, cut and play
  home: >-
    Print on **{paper}** at **100 %** or “actual size”, never “fit to page”. The ruler on each sheet must measure 50 mm.
  shop: >-
    For a print shop: one piece a page, at full size, with 3.175 mm of bleed. Each back follows its front.
    The rules are on **{paper}**.
  paper: plain paper
  card: card stock
  sheets: {one: "{count} sheet", other: "{count} sheets"}
  pages: {one: "{count} page", other: "{count} pages"}
  sides:
    single: one-sided
    long: two-sided, flip on the long edge
    short: two-sided, flip on the short edge
  supplies: You also need
  cutting: Cutting
  cut: >-
    Cut along the thin grey lines, from the front, best with a craft knife and a steel rule.
    Card of 200 to 300 g/m² suits most printers.
  backs: If the backs sit off centre, print **calibration.pdf**. It shows how to mend that.
  fold: Fold each sheet that has a dashed line down its middle, and glue it shut. Cut when it is dry.
  none: This kit has no backs. Opaque sleeves keep cards secret.
  millimetres: "{width} × {height} mm"
  centimetres: "{width}\u00a0×\u00a0{height}\u00a0cm"
  joining: "{name}: {size} when joined"
  join: >-
    Cut each sheet along its **solid** lines, and leave the flaps beyond the **dashed** ones. Start with number 1 in the
    picture. Glue each next sheet onto the flaps to its left and above it, so that the halves of the small targets meet.
  players: {one: "For {count} player", other: "For {count} players"}
  minutes: "About {count} minutes"
  minutes_between: "{least} to {most} minutes"
  on_sheets: {one: "sheet {numbers}", other: "sheets {numbers}"}
  on_pages: {one: "page {numbers}", other: "pages {numbers}"}
  cut_folded: >-
    Cut along the thin grey lines, from the front, best with a craft knife and a steel rule.
    For the sheets that get folded, use 120 to 160 g/m²: it folds cleanly, and two layers make a stiff card.
    The others may be heavier.
  folding: To put it away, **fold it in a zigzag** along the seams, to {size}.
  hinges: >-
    For a **stiff board**, cut the flaps off too and glue each sheet to cardboard. Hinge the panels with tape,
    only at the diamonds: on the back at a black one, on the front at a white one.
update:
  title: What has changed
  how: Print on **{paper}** at **100 %**. Everything that is not listed here stays in the kit as it is.
  added: Add
  replaced: Swap
  removed: Take out
  sheet: Sheet {number}
  page: Page {number}
box:
  title: Boxes
  advice: Cut along the solid lines, score and fold along the dashed ones, and glue each white flap inside its neighbour.
  names: {deck: Box for the cards, pieces: Box for the small pieces, sleeve_front: Front of the sleeve, sleeve_back: Back of the sleeve}
  cards: {one: "{count} card", other: "{count} cards"}
  pieces: Pieces
  holds: "**Inside:** {contents}"
  glue: glue
table:
  note: >-
    The decks shuffle themselves when this table is first opened. To turn the pages of a book, point at it and press a number, or Page Up and Page Down.
  points: Points of seat {seat}
