cp_penalty:
  name: Punti per CP mancato
  says:
    none: Un CP mancato **non costa punti**.
    one: Un CP mancato costa **1 punto**.
    other: Un CP mancato costa **{count} punti**.
dune_turns:
  name: Turni persi su una duna
  says:
    none: Una duna **non fa perdere turni**.
    one: Una duna fa perdere **1 turno**.
    other: Una duna fa perdere **{count} turni**.
blue_turns:
  name: Turni persi su un segnale blu
  says:
    none: Un segnale blu **non fa perdere turni**.
    one: Un segnale blu fa perdere **1 turno**.
    other: Un segnale blu fa perdere **{count} turni**.
chips:
  name: Gettoni per tappa
  says:
    none: Si gioca **senza blocchi**.
    one: Ogni pilota ha **1 gettone di blocco** per tappa.
    other: Ogni pilota ha **{count} gettoni di blocco** per tappa e ne posa al massimo uno per turno.
chip_on_cp:
  name: Gettone su un CP
  short: {true: permesso, false: vietato}
  says:
    true: Un gettone **può stare su un CP**.
    false: Un gettone **non può stare su un CP**.
single_die:
  name: Un dado da solo
  short: {hit: solo se centra, approach: anche se avvicina}
  says:
    hit: Un dado da solo si usa **soltanto per centrare un CP**.
    approach: Se la somma supera il CP e nessun dado lo centra, **avanza con il dado più alto che non lo supera**, se ce n’è uno.
overshoot:
  name: Tiro troppo alto al CP
  short: {wait: si aspetta, pass: si passa oltre}
  says:
    wait: Se il tiro supera il CP, **resti fermo** e riprovi al turno successivo.
    pass: Se il tiro supera il CP, **passi oltre e lo perdi**. Un CP su cui ti fermi viene timbrato.
overtaking:
  name: Sorpassi
  short: {hazards: solo sugli ostacoli, free: ovunque}
  says:
    hazards: Una pedina si può sorpassare **solo finché si trova su un ostacolo**.
    free: Puoi **sorpassare ovunque**. Ogni casella ospita comunque una sola pedina.
cps_ahead:
  name: CP ancora davanti
  short: {charged: costano punti, free: non costano}
  says:
    charged: Anche i CP ancora davanti a te a fine tappa **costano punti**.
    free: I CP ancora davanti a te a fine tappa **non costano nulla**. Paghi quelli saltati, coperti da un gettone o isolati.
stage_end:
  name: La tappa finisce
  short: {at_once: subito, after_round: a fine giro}
  says:
    at_once: La tappa finisce **appena** il primo pilota taglia il traguardo.
    after_round: Quando un pilota arriva, **si completa il giro di tavolo**. Chi arriva lascia il tabellone, e il primo vince la tappa.
start_order:
  name: Chi vince la tappa parte
  short: {winner_first: per primo, winner_last: per ultimo}
  says:
    winner_first: Chi vince la tappa **parte per primo** in quella successiva.
    winner_last: La tappa successiva parte in **ordine inverso**, con il vincitore per ultimo.
stop_at_entries:
  name: Sosta a ogni nota
  short: {false: "no", true: sì}
  says:
    false: Il movimento **prosegue** oltre le note del roadbook.
    true: Il movimento **finisce alla prima nota del roadbook** che incontri. Il tiro esatto per un CP serve solo se la prima nota è proprio il CP.
