title: "Rapporto di prova: {name}"
method: >-
  **Sono partite tra bot, non tra persone:** {games} partite su {sections}, giocate da {bots}. Regole: {rules}.
  Seme {seed}, versione {fingerprint}. Barre d’errore e parentesi sono intervalli al 95%, e le cifre sono
  arrotondate a quanto le partite possono dire.
default_rules: quelle di base
verdict:
  run: "**Prossimo passo:** {command}"
  fair:
    headline: Un gioco equo
    text: Con {players} giocatori le vittorie dei posti distano al massimo {bound} punti, e non spicca nient’altro.
  fair_but:
    headline: {one: "Un gioco equo, con una cosa da rivedere", other: "Un gioco equo, con {count} cose da rivedere"}
    text: Con {players} giocatori le vittorie dei posti distano al massimo {bound} punti.
  unfair:
    headline: Non è ancora un gioco equo
    text: Con {players} giocatori conta troppo chi muove per primo. Sistema il tracciato prima di stamparlo o di cambiare una regola.
  too_close:
    headline: Troppo incerto per un verdetto
    text: Tra il posto migliore e il peggiore ci sono da {low} a {high} punti, e fino a {bound} è equo. Altre partite possono chiarirlo.
  not_judged:
    headline: Nessun verdetto sull’equità
    text: L’equità si vede solo con almeno due giocatori e lo stesso bot in ogni posto.
  too_few:
    headline: Troppo poche partite per giudicare
    text: Sono finite meno di {games} partite. Le cifre qui sotto sono solo una prima impressione.
  stalls:
    headline: Alcune partite non finiscono mai
    text: Finché è così, il gioco non viene stampato. Il primo risultato dice dove si bloccano.
findings:
  heading: Risultati
  try: "**Da provare:** {advice}"
  any_advice: Cambia il percorso o le sue opzioni di gioco e confronta le versioni con forge compare.
  serious: Grave
  mend: Da sistemare
  remark: Osservazione
  stalls: "Partite che non finiscono mai: {share}. La prima è stata la numero {game}, su {section}."
  too_long: Una partita dura {minutes} minuti, e pochi tavoli reggono oltre i {limit}.
  too_short: Una partita finisce in {minutes} minuti, poco più del tempo per prepararla.
  unfair_seats: >-
    I posti non sono equi. Il posto {best} vince nel {best_rate} dei casi e il posto {worst} solo nel {worst_rate}:
    un divario di {gap} punti.
  settled_early: "Chi vince passa in testa per sempre molto presto, a questo punto della partita: {share}."
  few_lead_changes: Il comando cambia solo {changes} volte a partita.
  few_comebacks: "Chi è ultimo a metà gara vince di rado: {share} delle partite."
  little_skill: >-
    L'abilità conta poco. Il bot {bot} ottiene {share} di vittorie contro {field}, e il solo caso gli darebbe {fair}.
seats:
  heading: Posti
  tile: punti di vittorie tra il posto migliore e il peggiore. Fino a {bound} è equo.
  seat: Posto {seat}
  caption: Percentuali di vittoria. La linea tratteggiata è la quota equa.
length:
  heading: Durata
  tile: minuti per un tavolo da {players}.
  chart: Le partite per giri di tavolo, in media {rounds}. Un turno vale {seconds} secondi.
drama:
  heading: Tensione
  tile: cambi al comando in una partita.
  text: Il comando cambia **{changes}** volte a partita, misurato dopo ogni giro di tavolo.
  settled: Parte della partita trascorsa quando il vincitore passa in testa per sempre
  comebacks: Partite vinte da chi era ultimo a metà gara
skill:
  heading: Abilità
  tile: di vittorie per il bot {bot} contro {field}. Il solo caso darebbe {fair}.
  matter: "**Le decisioni contano.** Il bot {bot} ottiene {share} di vittorie contro {field}, mentre il solo caso gli darebbe {fair}."
  matter_little: "**Le decisioni contano un poco.** Il bot {bot} ottiene {share} di vittorie contro {field}, mentre il solo caso gli darebbe {fair}."
  no_edge: "**Ponderare le scelte non dà vantaggio.** Il bot {bot} ottiene {share} di vittorie contro {field}, e il solo caso gli darebbe {fair}."
  cannot_tell: "**Queste partite non dicono se le decisioni contano.** Il bot {bot} ottiene {share} di vittorie contro {field}, e il solo caso gli darebbe {fair}."
  deep: "Pensare più a fondo ripaga: {bot}, che prova ogni scelta fino in fondo, ottiene {share} di vittorie contro {field}."
  shallow: "Provare ogni scelta fino in fondo non mostra vantaggi su {field}: {bot} ottiene {share} di vittorie."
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
