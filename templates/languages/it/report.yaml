title: "Rapporto di prova: {name}"
method: >-
  **Sono partite tra bot, non tra persone.** Partite: {games}. Percorso: {sections}. Bot: {bots}. Regole: {rules}. Seme
  {seed}, versione {fingerprint}. Barre d’errore e parentesi sono intervalli al 95%, e le cifre hanno solo la precisione
  che le partite consentono.
default_rules: gioco base
verdict:
  run: "**Prossimo passo:** {command}"
  fair:
    headline: Un gioco equo
    text: >-
      Con {players} giocatori le probabilità di vittoria dei vari posti differiscono al massimo di {bound} punti
      percentuali, e non emergono altri problemi.
  fair_but:
    headline: {one: "Un gioco equo, con una cosa da rivedere", other: "Un gioco equo, con {count} cose da rivedere"}
    text: Con {players} giocatori le probabilità di vittoria dei vari posti differiscono al massimo di {bound} punti percentuali.
  unfair:
    headline: Non è ancora un gioco equo
    text: Con {players} giocatori conta troppo chi muove per primo. Sistema il tracciato prima di stamparlo o di cambiare una regola.
  too_close:
    headline: Troppo incerto per un verdetto
    text: >-
      Tra il posto migliore e il peggiore ci sono da {low} a {high} punti percentuali, e il gioco è equo fino a {bound}.
      Altre partite possono chiarirlo.
  not_judged:
    headline: Nessun verdetto sull’equità
    text: L’equità si vede solo con almeno due giocatori e lo stesso bot in ogni posto.
  too_few:
    headline: Troppo poche partite per giudicare
    text: Sono finite meno di {games} partite. Le cifre qui sotto sono solo una prima impressione.
  stalls:
    headline: Alcune partite non finiscono mai
    text: Finché è così, il gioco non viene stampato. Il primo rilievo dice dove si bloccano.
findings:
  heading: Rilievi
  try: "**Da provare:** {advice}"
  any_advice: Cambia il percorso o le sue opzioni di gioco e confronta le versioni con forge compare.
  serious: Grave
  mend: Da sistemare
  remark: Osservazione
  stalls: "Partite che non finiscono mai: {share}. La prima è stata la numero {game} ({section})."
  too_long: Una partita dura {minutes} minuti, e pochi tavoli reggono oltre i {limit}.
  too_short: Una partita finisce in {minutes} minuti, poco più del tempo per prepararla.
  unfair_seats: >-
    I posti non sono alla pari. Le vittorie sono {best_rate} per il posto {best} e solo {worst_rate} per il posto {worst}:
    un divario di {gap} punti percentuali.
  settled_early: "Chi vince passa definitivamente in testa troppo presto. Parte della partita trascorsa: {share}."
  few_lead_changes: I cambi al comando sono solo {changes} a partita.
  few_comebacks: "Chi è ultimo a metà gara vince di rado: {share} delle partite."
  little_skill: "L’abilità conta poco. Vittorie del bot {bot} contro {field}: {share}, rispetto a {fair} per puro caso."
seats:
  heading: Posti
  tile: punti percentuali tra il posto migliore e il peggiore. È equo fino a {bound}.
  seat: Posto {seat}
  caption: Percentuali di vittoria. La linea tratteggiata è la quota equa.
length:
  heading: Durata
  tile: minuti per un tavolo da {players}.
  chart: Le partite per numero di giri di tavolo, in media {rounds}. Si contano {seconds} secondi a turno.
drama:
  heading: Tensione
  tile: cambi al comando in una partita.
  text: I cambi al comando sono **{changes}** a partita, contati dopo ogni giro di tavolo.
  settled: Parte della partita trascorsa quando il vincitore passa definitivamente in testa
  comebacks: Partite vinte da chi era ultimo a metà gara
skill:
  heading: Abilità
  tile: "di vittorie per il bot {bot} contro {field}. Per puro caso: {fair}."
  matter: "**Le decisioni contano.** Vittorie del bot {bot} contro {field}: {share}, rispetto a {fair} per puro caso."
  matter_little: "**Le decisioni contano, ma poco.** Vittorie del bot {bot} contro {field}: {share}, rispetto a {fair} per puro caso."
  no_edge: "**Ponderare le scelte non dà vantaggio.** Vittorie del bot {bot} contro {field}: {share}, rispetto a {fair} per puro caso."
  cannot_tell: >-
    **Queste partite non dicono se le decisioni contano.** Vittorie del bot {bot} contro {field}: {share}, rispetto a
    {fair} per puro caso.
  deep: "Pensare più a fondo ripaga. Vittorie di {bot}, che simula ogni scelta, contro {field}: {share}."
  shallow: "Simulare ogni scelta non mostra vantaggi. Vittorie di {bot} contro {field}: {share}."
  undecided: "Resta da vedere se simulare ogni scelta ripaga. Vittorie di {bot} contro {field}: {share}."
  ask: "Un bot che pensa più a fondo può trovare di più: aggiungi --expert."
  text: Ogni bot gioca, da ogni posto, contro un tavolo di bot meno abili.
  rung: "{bot} contro {field}"
replay:
  title: "{name}, partita {game}"
  method: Una partita tra bot. Seme {seed}, versione {fingerprint}.
lost:
  title: "Dove ci si è persi: {name}"
  method:
    one: Da una partita reale della versione {fingerprint}.
    other: Da {count} partite reali della versione {fingerprint}.
