logo: {first: SMASH!, second: RACE}
tagline: Corse e battaglie per 2–8 giocatori, dai 9 anni
box: Tira il dado, derapa e spara lungo il circuito. Ai box fai scorta di carburante, attrezzi e armi, e taglia per primo il traguardo.
credit: Un gioco di Fabrizio Gualdoni
parts:
  tiles: {title: Tessere, advice: Ritaglia i quadrati. Incollati su cartone restano più piani.}
  board: {title: Tabellone, advice: "Se occupa più fogli, uniscili seguendo i segni."}
  cards: {title: Carte, advice: Taglia lungo i segni. Il dorso indica il mazzo.}
  drivers: {title: Schede pilota, advice: Taglia lungo i segni. Ogni giocatore ne prende una.}
  pieces: {title: Segnalini e auto, advice: Ritagliali. Piega le auto a tenda; piega e incolla dorso a dorso la rampa e il divieto d’accesso.}
  scoresheet: {title: Foglio dei risultati, advice: Uno per ogni gara. Non va tagliato.}
  rulebook: {title: Regolamento, advice: Da leggere per primo. Non va tagliato.}
  aids: {title: Promemoria, advice: Taglia lungo i segni. Ogni giocatore ne prende uno.}
supplies:
  dice: "**Dadi a sei facce:** uno a testa, o due in comune."
  cubes: "Se li avete, **cubetti da 8 mm** nei colori dei giocatori. Altrimenti usate le auto di carta."
  coins: "**Monete**, per quando finiscono i turbo boost."
  tools: "**Forbici**, **colla stick** e una **matita**."
marks: {pit: Pit stop, accelerator: Zona di accelerazione, no_turbo: Divieto di turbo, turret: Torretta}
signs: {pit: PIT STOP, shortcut: SCORCIATOIA, dead_end: VICOLO CIECO, start: PARTENZA · ARRIVO}
tokens: {boost: Turbo boost, mine: Mina, turret: Torretta, radiation: Divieto di turbo, flag: Partenza, ramp: Rampa, no_entry: Divieto d’accesso, first: Primo, pending: Prossima mossa}
labels: {car: "Auto {number}", lap: "Contagiri {number}", grid: Griglia di partenza}
driver:
  boosts: Turbo boost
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
  rounds: Turni
  minutes: Minuti
  options: Opzioni di gioco
  changed: Correggete quelle che avete cambiato.
  seat: Posto
  player: Giocatore
  vehicle: Veicolo
  breakdowns: Avarie
  place: Posizione
  order: Il posto 1 è di chi ha vinto le qualifiche.
  counter: Barrate un numero ogni volta che tocca al primo giocatore.
  remarks: "Osservazioni: che cosa ha divertito, che cosa ha annoiato, quale regola non era chiara?"
  "yes": sì
  "no": "no"
  any: nessun limite
options:
  laps: Giri
  hand_limit: Limite di carte in mano
  starting_hand: Mano iniziale
  cards_per_turn: Carte per turno
  weapons_per_turn: Armi per turno
  boost_limit: Limite di turbo boost
  drift_cost: Costo della derapata
  mine_cost: Costo della mina
  weapon_range: Gittata delle armi
  spend_boosts: I turbo boost si consumano
  finish_round: Stessi turni per tutti
