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
  camp: Campo
  village: Villaggio
  ruin: Rovina
  fort: Forte
  tower: Torre
  mast: Antenna
  wreck: Relitto
  barrel: Bidone
  bones: Ossa
  camel: Cammello
  sign: Cartello
  airstrip: Pista aerea
