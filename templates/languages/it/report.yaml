title: "Rapporto di prova: {name}"
method: >-
  **Sono partite tra bot, non tra persone:** {games} partite su {sections}, giocate da {bots}. Regole: {rules}.
  Seme {seed}, versione {fingerprint}. Tra parentesi, gli intervalli al 95%.
default_rules: quelle di base
findings:
  heading: Risultati
  none: Nulla spicca oltre l'errore di campionamento.
  too_few: Sono finite meno di {games} partite, troppo poche per giudicare.
  try: "**Da provare:** {advice}"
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
  text: Comincia il posto 1. Tra il posto migliore e il peggiore ci sono **{gap}** punti di vittorie.
  seat: Posto {seat}
  bot: Bot
  win_rate: Vittorie
  caption: Percentuali di vittoria. La linea tratteggiata è la quota equa.
length:
  heading: Durata
  text: >-
    Una partita dura **{rounds}** giri di tavolo. A {seconds} secondi per turno, compresi i turni saltati, sono
    **{minutes}** minuti. Partite mai finite: {stalled}.
  caption: Le partite per numero di giri di tavolo.
drama:
  heading: Tensione
  measure: Misurato dopo ogni giro di tavolo
  figure: Valore
  lead_changes: Cambi al comando in una partita
  settled: Parte della partita trascorsa quando il vincitore passa in testa per sempre
  comebacks: Partite vinte da chi era ultimo a metà gara
skill:
  heading: Abilità
  text: Un bot gioca, a turno da ogni posto, contro un tavolo di bot meno abili.
  rung: "{bot} contro {field}"
replay:
  title: "{name}, partita {game}"
  method: Una partita tra bot. Seme {seed}, versione {fingerprint}.
