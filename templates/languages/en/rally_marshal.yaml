title: Marshal’s sheet
advice: "It shows every route: keep it face down, except to settle a dispute."
face_down: "Marshal’s sheet: keep it face down"
purpose: >-
  It shows the routes, so only one player looks, and only to settle a dispute.
  Numbers are **positions**: the steps from the start, as in the roadbook.
by_pursuer: >-
  The tables give the extra steps that **one chip** costs, by where the pursuer stands. One who is past the turn-off must
  drive back: **+3…+9** rises by 2 with each position. A way round names its junctions by position or by square. With more
  chips, go by the rules.
lost: {one: "**{cps} is lost**", other: "**{cps} are lost**"}
named_stage: "Stage {number}: {name}"
columns: {chip: Chip, pursuer: "Pursuer on: extra steps", detour: Way round, place: Place, node: Id, landmark: Landmark}
barred: "Not allowed: no way round."
barred_cp: Not allowed on a CP.
side_road: side road
unplaced: Names and landmarks that found no room on the board
key:
  costly: A chip costs any pursuer {cost} or more
  depends: It depends where they stand
  cheap: Always less than {cost}
  gift: Always a gift
  barred: No chip allowed
