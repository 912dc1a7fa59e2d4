space: Quadrante
on_tile: tessera {tile}, quadrante {number}
on_shortcut: tessera {tile}, quadrante {number} della scorciatoia
per_race: Volte a gara
ends: Sono mostrate solo le {shown} righe in cima e in fondo. Il JSON le riporta tutte ({all}).
findings:
  uneven_vehicles: >-
    I veicoli non sono alla pari. Le vittorie sono {best_rate} per {best} e solo {worst_rate} per {worst}: un divario di
    {gap} punti percentuali.
  many_breakdowns: "Le auto restano ferme troppo spesso: {share} di tutti i turni."
  wall: >-
    Le auto si bloccano in «{space}», davanti a un quadrante che costa {cost}: {times} volte a gara,
    cioè {share} di tutti i turni.
  shortcut_unused: "Poche auto che lasciano «{fork}» svoltano verso «{first}»: {share}."
  shortcut_always_taken: "Il bivio in «{fork}» non è una scelta. Quasi tutte le auto svoltano verso «{first}»: {share}."
  card_dies: "La carta {card} serve di rado. Copie pescate e mai giocate: {share}."
  card_strong: >-
    La carta {card} decide le gare. Pescarla al posto di un’altra fa guadagnare {lead} punti movimento sui rivali e
    {points} punti percentuali di vittorie.
  card_weak: >-
    La carta {card} vale poco. Pescarla al posto di un’altra fa perdere {lead} punti movimento sui rivali e {points} punti
    percentuali di vittorie.
breakdowns:
  heading: Avarie
  text: Le auto restano ferme **{times}** volte a gara (**{share}** di tutti i turni).
  caption: Avarie a gara, secondo il quadrante in cui si trovava l’auto. I numeri sulla strada sono i costi.
  none: Ogni auto ha potuto muovere in ogni turno.
mines:
  heading: Mine
  text: In una gara si posano **{times}** mine.
  caption: Mine a gara, secondo il quadrante su cui sono state posate.
  none: Non è stata posata nessuna mina.
shortcuts:
  heading: Scorciatoie
  fork: Bivio
  saves: Punti risparmiati
  share: Auto al bivio che la prendono
cards:
  heading: Carte pit stop
  method: >-
    Il **valore** di una carta è ciò che guadagna chi la pesca al posto di un’altra, in qualsiasi momento della gara: il
    vantaggio sui rivali all’arrivo, e le vittorie. Zero indica una carta nella media, non una carta inutile.
  lead: Vantaggio, in punti movimento
  wins: Vittorie, in punti %
  unplayed: "**Nessun valore per {cards}:** i bot non sanno giocare una regola che sta solo nel testo della carta."
  card: Carta
  plays: Giocate a gara
  dies: Resta inutilizzata
  note: Una carta resta inutilizzata se la gara finisce prima che sia giocata, o se un’avaria o un’arma la fa scartare.
vehicles:
  heading: Veicoli
  text: Le vittorie del veicolo migliore e del peggiore differiscono di **{gap}** punti percentuali. Fino a {bound} si considerano alla pari.
replay:
  race: La gara
  chart: Punti di distacco dal primo dopo ogni giro di tavolo, per la via meno cara. Ogni linea è un posto.
  paths: I percorsi
  key: >-
    Ogni giro ha la sua corsia, il primo alla sinistra del pilota. Un **anello** mostra dove è finito un turno, con il
    suo numero. Un **disco nero** è un’avaria, una **linea a puntini** un arretramento e una **linea tratteggiata**
    un salto dalla rampa.
  won: Il bot {bot} vince al turno {round}.
  behind:
    one: Il bot {bot} chiude in posizione {rank}, a 1 punto dal traguardo.
    other: Il bot {bot} chiude in posizione {rank}, a {count} punti dal traguardo.
  stalled: Il bot {bot} non arriva mai.
  events:
    drift: Derapate
    shortcut: Scorciatoie prese
    play: Carte giocate
    mine: Mine posate
    hit: Colpi subiti
    knocked_back: Arretramenti
    stuck: Avarie
