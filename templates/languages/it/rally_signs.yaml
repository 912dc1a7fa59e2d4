start: Partenza (DSS)
finish: Arrivo (ASS)
cp: Controllo (CP)
danger: Pericolo
hazards:
  dune: Duna
  wheel: Foratura
  spanner: Riparazione
  fuel: Rifornimento
surfaces:
  track: Pista
  tarmac: Asfalto
  off_piste: Fuoripista
landmarks:
  palm: Palma
  tree: Albero
  bush: Cespuglio
  rock: Roccia
  mountain: Montagna
  cairn: Cumulo di pietre
  well: Pozzo
  oasis: Oasi
  camp: Tende
  village: Villaggio
  ruin: Rudere
  fort: Forte
  tower: Torre
  mast: Antenna
  wreck: Relitto
  barrel: Bidone
  bones: Ossa
  camel: Cammello
  sign: Cartello
  airstrip: Aerodromo
  fir: Abete
  oak: Quercia
  pond: Stagno
  hamlet: Borgo
  church: Chiesa
  castle: Castello
  cabin: Capanna
  logs: Catasta di legna
  mill: Mulino a vento
  deer: Cervo
  chalet: Baita
  ibex: Stambecco
  cow: Mucca
  lift: Funivia
  waterfall: Cascata
  birch: Betulla
  reindeer: Renna
  igloo: Igloo
  beacon: Faro
  sledge: Slitta
