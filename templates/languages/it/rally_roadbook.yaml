title: Roadbook
advice:
  uncut: Uno per giocatore. Pinzate le pagine in ordine.
  cut: Uno per giocatore. Ritagliate le pagine e pinzatele in ordine.
cap: CAP
north: N
square: Riquadro **{square}**
here: qui
wait: "[rally_wait]{turns}"
page: Roadbook, pagina {number}
control:
  start: "**Partenza {number}**"
  finish: "**Arrivo {number}**"
  cp: "**CP {number}**"
keep:
  left: Tieni la **sinistra**
  right: Tieni la **destra**
  middle: Strada **centrale**
  wider: "Svolta più **larga**"
  sharper: "Svolta più **stretta**"
next:
  one: "Prossima nota tra **1 casella**"
  other: "Prossima nota tra **{count} caselle**"
facts: {stage: Tappa, length: Caselle, page: Pagina}
cells: {distances: Totale · parziale · resto, direction: Direzione, signs: Segnali}
lexicon:
  title: Legenda
  take: Strada da prendere
  other: Strada da ignorare
  cap: Rotta da seguire
  to_go: Caselle all’arrivo
  close: Note ravvicinate
  ahead: Caselle dopo questa nota
  turns: Turni persi se ti fermi lì
  hazard: "{name} [rally_wait]{turns}"
  danger: Pericolo (senza effetti)
  note: Avviso lungo la strada
  landmark: Riferimento
