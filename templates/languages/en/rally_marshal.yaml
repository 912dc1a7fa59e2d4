title: Marshal’s sheet
advice: It shows every route. Keep it face down, and turn it over only to settle a dispute.
face_down: "Marshal’s sheet: keep it face down"
purpose: >-
  It shows the routes, so only one player looks, and only to settle a dispute.
  Numbers are **positions**: the steps from the start, as in the roadbook.
chip_rule: >-
  The tables hold for **one chip** and a driver still at the start. With more chips, every pawn must still have
  a way to the finish. A detour takes the fewest steps off the route, and then the fewest in all.
named_stage: "Stage {number}: {name}"
columns: {chip: Chip at, extra: Extra steps, lost: CPs lost, detour: Way round, place: Place, node: Id, landmark: Landmark}
barred: "Not allowed: it leaves no way round."
barred_cp: Not allowed on a CP.
side_road: side road
unplaced: Names and landmarks that found no room on the board
key:
  costly: A chip costs {cost} or more
  depends: It depends on the pursuer
  cheap: It costs less
  gift: "A gift: the detour is shorter"
  barred: No chip allowed
