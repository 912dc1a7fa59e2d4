title: Roadbook
advice:
  uncut: Uno per giocatore. Se ha più pagine, spillale in ordine.
  cut: Uno per giocatore. Ritaglia le pagine e spillale in ordine.
cap: CAP
north: N
square: Settore **{square}**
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
cells: {distances: Totale · parz. · residuo, direction: Direzione, signs: Segnali}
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
