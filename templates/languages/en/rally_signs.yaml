start: Start (DSS)
finish: Finish (ASS)
cp: Checkpoint (CP)
danger: Danger
hazards:
  dune: Dune
  wheel: Puncture
  spanner: Repair
  fuel: Refuel
surfaces:
  track: Track
  tarmac: Tarmac
  off_piste: Off-piste
landmarks:
  palm: Palm
  tree: Tree
  bush: Bush
  rock: Rock
  mountain: Mountain
  cairn: Cairn
  well: Well
  oasis: Oasis
  camp: Camp
  village: Village
  ruin: Ruin
  fort: Fort
  tower: Tower
  mast: Mast
  wreck: Wreck
  barrel: Barrel
  bones: Bones
  camel: Camel
  sign: Signpost
  airstrip: Airstrip
  fir: Fir
  oak: Oak
  pond: Pond
  hamlet: Hamlet
  church: Church
  castle: Castle
  cabin: Cabin
  logs: Log pile
  mill: Windmill
  deer: Deer
  chalet: Chalet
  ibex: Ibex
  cow: Cow
  lift: Cable car
  waterfall: Waterfall
  birch: Birch
  reindeer: Reindeer
  igloo: Igloo
  beacon: Lighthouse
  sledge: Dog sledge
