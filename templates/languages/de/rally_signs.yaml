start: Startzone (DSS)
finish: Etappenziel (ASS)
cp: Kontrollpunkt (CP)
danger: Gefahr
hazards:
  dune: Dünenfeld
  wheel: Reifenpanne
  spanner: Reparatur
  fuel: Tanken
surfaces:
  track: Piste
  tarmac: Asphalt
  off_piste: Gelände
landmarks:
  palm: Palme
  tree: Baum
  bush: Busch
  rock: Fels
  mountain: Berg
  cairn: Steinmann
  well: Brunnen
  oasis: Oase
  camp: Camp
  village: Dorf
  ruin: Ruine
  fort: Fort
  tower: Turm
  mast: Funkmast
  wreck: Wrack
  barrel: Fass
  bones: Knochen
  camel: Kamel
  sign: Wegweiser
  airstrip: Flugfeld
  fir: Tanne
  oak: Eiche
  pond: Teich
  hamlet: Weiler
  church: Kirche
  castle: Burg
  cabin: Blockhütte
  logs: Holzstapel
  mill: Windmühle
  deer: Hirsch
  chalet: Almhütte
  ibex: Steinbock
  cow: Kuh
  lift: Seilbahn
  waterfall: Wasserfall
  birch: Birke
  reindeer: Rentier
  igloo: Iglu
  beacon: Leuchtturm
  sledge: Hundeschlitten
