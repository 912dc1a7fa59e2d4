logo: {first: SMASH!, second: RACE}
tagline: Corsa e battaglia per 2–8 giocatori, dai 9 anni
box: Tira il dado, derapa e spara lungo il circuito. Ai box fai scorta di carburante, attrezzi e armi, e taglia per primo il traguardo.
credit: Un gioco di Fabrizio Gualdoni
parts:
  tiles: {title: Tessere del tracciato, advice: Ritaglia i quadrati. Incollati su cartone restano più piatti.}
  board: {title: Tabellone, advice: "Se occupa più fogli, uniscili seguendo i segni."}
  cards: {title: Carte, advice: Taglia lungo i segni. Il dorso indica il mazzo.}
  drivers: {title: Schede pilota, advice: Taglia lungo i segni. Ogni giocatore ne prende una.}
  pieces: {title: Segnalini e auto, advice: Ritagliali. Piega le auto a capanna; piega e incolla il segnalino rampa.}
  scoresheet: {title: Foglio dei risultati, advice: Uno per ogni gara. Non tagliare.}
  rules: {title: Regolamento, advice: Non tagliare. L’ultima pagina è il riepilogo.}
supplies:
  dice: "**Dadi a sei facce:** uno a testa, o due in comune."
  cubes: "Se li avete, **cubetti da 8 mm** nei colori dei giocatori. Altrimenti usate le auto di carta."
  coins: "**Monete**, per quando finiscono i segnalini turbo."
  tools: "**Forbici**, **colla stick** e una **matita**."
marks: {pit: Pit stop, accelerator: Acceleratore, no_turbo: No turbo, turret: Torretta}
signs: {pit: PIT STOP, shortcut: SCORCIATOIA, dead_end: VICOLO CIECO, start: PARTENZA · ARRIVO}
tokens: {boost: Turbo, mine: Mina, turret: Torretta, radiation: Radiazioni, flag: Partenza, ramp: Rampa, no_entry: Divieto, first: Primo, pending: Mossa}
labels: {car: "Auto {number}", lap: "Contagiri {number}", grid: Griglia di partenza}
driver:
  boosts: Turbo
  held: "+1 ciascuno · derapata: paga {drift_cost}"
  spent: "spendi per +1 · derapata: paga {drift_cost}"
  laps: Giri
  current: il giro che stai correndo
  pile: Impilane qui fino a {count}.
  tally: Segna qui ciascuno dei {count} giri.
score:
  date: Data
  players: Giocatori
  track: Tracciato
  circuit: Circuito
  fingerprint: Codice
  rounds: Round
  minutes: Minuti
  options: Opzioni delle regole
  changed: Correggete quelle che avete cambiato.
  seat: Posto
  player: Giocatore
  vehicle: Veicolo
  breakdowns: Guasti
  place: Arrivo
  order: Il posto 1 è di chi comincia.
  counter: Barrate ogni round quando comincia.
  remarks: "Osservazioni: cosa ha divertito, cosa ha annoiato, quale regola non era chiara?"
  "yes": sì
  "no": "no"
  any: illimitata
options:
  laps: Giri
  hand_limit: Limite di mano
  starting_hand: Mano iniziale
  cards_per_turn: Carte per turno
  weapons_per_turn: Armi per turno
  boost_limit: Limite di turbo
  drift_cost: Costo della derapata
  mine_cost: Costo della mina
  weapon_range: Gittata delle armi
  spend_boosts: Turbo consumati
  finish_round: Finire l’ultimo round
