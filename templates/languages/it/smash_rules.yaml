counts:
  laps: {one: 1 giro, other: "{count} giri"}
  cards: {one: 1 carta, other: "{count} carte"}
  boosts: {one: 1 turbo, other: "{count} turbo"}
  spaces: {one: 1 casella, other: "{count} caselle"}
  points: {one: 1 punto, other: "{count} punti"}
intro:
  story: "Dallo sfasciacarrozze ruggiscono i motori! Tirate il dado, derapate in curva e mettete nei guai gli avversari. **Vince chi per primo completa {laps}.**"
  key: "Il testo normale è il gioco originale di Fabrizio Gualdoni. [smash_ruling] *indica un’interpretazione*, dove l’originale tace, e [smash_house] *una regola della casa*, aggiunta da questa edizione."
  options: Opzioni in uso in questo gioco
  changed: Sono diverse dall’originale. Questo regolamento e le carte ne tengono già conto.
boxes: {rulings: "Interpretazioni: in caso di dubbio", example: "Esempio: {topic}", variant: "Variante: {name}"}
kit:
  title: Contenuto
  tiles: {one: 1 tessera, other: "{count} tessere"}
  board: 1 tabellone
  pitstop: {one: 1 carta pit stop, other: "{count} carte pit stop"}
  breakdown: {one: 1 carta guasto, other: "{count} carte guasto"}
  vehicle: {one: 1 carta veicolo, other: "{count} carte veicolo"}
  drivers: "{count} schede pilota"
  cars: "{count} auto"
  boost: "{count} turbo"
  mine: "{count} mine"
  turret: "{count} torrette"
  radiation: "{count} radiazioni"
  flag: "{count} bandiere"
  lap: "{count} segnagiri"
  ramp: 1 rampa / divieto
  supply: Servono anche due dadi a sei facce, o uno a testa. Al posto delle auto di carta vanno bene dei cubetti colorati.
setup:
  title: Preparazione
  tiles: "**Componete il tracciato.** Per «{circuit}» unite le tessere **{tiles}** come in figura, con le frecce tutte nello stesso senso. Mettete le due bandiere accanto al pit stop giallo della **{start}**: è partenza e arrivo."
  board: "**Aprite il tabellone.** Il pit stop giallo con la bandiera è partenza e arrivo. Mettetegli accanto le due bandiere."
  ramp: Mettete la **rampa** in fondo al vicolo cieco.
  no_entry: Chiudete il vicolo cieco con il **divieto di accesso**.
  drivers: "**Prendete una scheda pilota**, con l’auto e il segnagiri dello stesso numero. L’auto va sulla partenza, il segnagiri sul giro 1."
  first: "**Tirate un dado.** Comincia chi fa il numero più alto; in caso di parità si tira di nuovo. Si gioca in senso orario per tutta la gara."
  vehicles: "**Pescate una carta veicolo** coperta, in ordine di gioco. Scopritela e prendete ciò che vi dà. Altrimenti si parte senza turbo."
  decks: "**Mescolate ogni mazzo** e posatelo coperto, con i segnalini accanto."
  tokens: "**Mettete i segnalini** a portata di tutti."
  deal: "Date a ciascuno **{starting_hand}** del mazzo pit stop, da non mostrare."
  start_card: "[smash_ruling] *La carta iniziale di un veicolo si prende dal mazzo prima di distribuire.*"
turn:
  title: Il tuo turno
  order: "Un turno ha tre fasi: **movimento**, **attacco**, **fine del turno**."
  no_attack: "Nel tuo turno **muovi** e poi **finisci il turno**."
  cards: "In tutto il turno puoi giocare fino a **{cards_per_turn}**. La fascia sotto l’immagine di ogni carta dice quando. Le carte giocate vanno scoperte negli scarti."
  limits: "Puoi avere al massimo [smash_boost] **{boost_limit}** e [smash_card] **{hand_limit}**. [smash_ruling] *Ciò che supera un limite non si prende.*"
  boost_limit: "Puoi avere al massimo [smash_boost] **{boost_limit}**. [smash_ruling] *Ciò che supera il limite non si prende.*"
move:
  title: Movimento
  drift: "**Decidi se derapare.** Una derapata costa [smash_boost] **{drift_cost}** e ti fa tirare due dadi invece di uno."
  free_drift: "**Decidi se derapare.** Una derapata è gratis e ti fa tirare due dadi invece di uno."
  before: Le carte con «Prima del tiro» si giocano ora.
  roll: "**Tira** [smash_die] un dado, o due se derapi."
  fuel: "Poi puoi giocare [smash_fuel] carburante. [smash_ruling] *Prima vedi il tiro.*"
  count: "**Conta i punti:** i dadi, più **1 per ogni turbo** che hai. [smash_ruling] *I turbo non si consumano.*"
  spend: "**Conta i punti:** i dadi, più **1 per ogni turbo** che ora scegli di spendere."
  changes: Aggiungi il carburante e i bonus o i malus che le carte danno a questo movimento. Non si scende sotto 0.
  drive: "**Avanza** nel senso delle frecce. Il numero su una casella è il costo per **entrarvi**. Paga una casella dopo l’altra finché bastano i punti; il resto è perso. [smash_ruling] *Non puoi fermarti prima. Le auto condividono le caselle e si sorpassano liberamente.*"
  pit: "**Prendi** [smash_boost] 1 turbo e [smash_card] 2 carte pit stop per ogni pit stop giallo in cui entri, anche di passaggio. Puoi giocarle già in questo turno."
  bare_pit: "**Prendi** [smash_boost] 1 turbo per ogni pit stop giallo in cui entri, anche di passaggio."
  stuck: "**Bloccato?** Se non entri in nessuna casella, pesca una [smash_breakdown] carta guasto e fai ciò che dice."
  no_breakdown: "**Bloccato?** Se non puoi pagare la prossima casella, resti dove sei."
  rulings:
    gains: Ciò che raccogli per strada non allunga il movimento in corso.
    paid: I turbo pagati per una derapata non contano più per quel movimento.
    pending: Le modifiche al prossimo movimento si sommano e si esauriscono con esso, anche se resti fermo.
    empty: Se devi pescare da un mazzo vuoto, rimescola i suoi scarti. Senza scarti non peschi nulla.
    discard: Puoi giocare una carta senza effetto. Non c’è altro modo di scartare volontariamente.
    tokens: Se i segnalini che una carta richiede sono finiti, non puoi giocarla. Un guasto viene solo scartato.
spaces:
  title: Caselle speciali
  pit: "Ogni volta che vi entri prendi 1 turbo e 2 carte pit stop. Vale anche per la partenza, dalla fine del giro 1."
  bare_pit: "Ogni volta che vi entri prendi 1 turbo. Vale anche per la partenza, dalla fine del giro 1."
  accelerator: Se il tuo movimento comincia qui, puoi derapare gratis.
  no_turbo: Se il tuo movimento comincia qui, i turbo non danno punti. Puoi comunque pagare una derapata.
  turret: "Se finisci qui il turno, perdi 1 turbo per ogni torretta. [smash_ruling] *Vale già nel turno in cui arrivi.*"
  shortcut_name: Scorciatoia
  shortcut: "Dove una freccia attraversa il bordo della strada principale, puoi seguirla nella strada laterale. [smash_ruling] *Ti servono i punti per la sua prima casella. Non sei mai obbligato a prenderla, anche a costo di restare bloccato.*"
  dead_end_name: Vicolo cieco
  dead_end: "Il divieto di accesso lo chiude. Con la rampa, la sua ultima casella porta a quella di atterraggio. [smash_ruling] *Questa ha il suo costo normale.*"
attack:
  title: Attacco
  any: "Dal tuo secondo turno, dopo aver mosso puoi giocare [smash_weapon] un’arma contro un avversario qualsiasi. [smash_ruling] *La distanza non conta.*"
  near: "Dal tuo secondo turno, dopo aver mosso puoi giocare [smash_weapon] un’arma contro un avversario entro **{weapon_range}**, davanti o dietro. I giri non contano."
  roll: "Tira un dado. **Colpisci se ottieni almeno la sua** [smash_armour] **corazza**; poi fai ciò che dice la carta. [smash_ruling] *Ogni arma ha il suo tiro, anche dopo un’avaria. Un’arma che manca il colpo è persa.*"
  shield: "**Gli scudi** si giocano nel turno di un avversario e consumano turbo. [smash_house] *Uno scudo annulla un colpo dopo il tiro e non conta fra le carte del turno di nessuno.*"
  mine: "**Le mine** vanno su una casella in cui sei entrato in questo turno, anche quella su cui ti trovi. La casella costa **{mine_cost}** finché un’auto non vi entra, togliendo la mina. [smash_ruling] *La mina conta come arma e non richiede alcun tiro.*"
  knock: "**Devi arretrare?** Conta le caselle, non i punti. Se finisci su un pit stop, ti rifornisci. Se finisci su una mina, la togli."
  rulings:
    mine: La tua mina costa a te quanto agli altri. Una casella ospita una sola mina e conserva i suoi simboli. Chi non si è mosso non ne posa.
    knock: Quando arretri conta solo la casella in cui finisci. Dove due strade si uniscono arretri su quella principale; su una scorciatoia, lungo la scorciatoia.
    start: Se arretri sulla partenza tieni il giro; se vai oltre, lo perdi. Nel giro 1 ti fermi sulla partenza, che non dà nulla.
    steal: Un avversario perde i turbo rubati anche se tu non hai posto per tenerli.
    joined: Un solo tiro vale per tutti gli effetti di un’arma, nell’ordine in cui sono scritti. Se il colpo manca o viene annullato, non se ne applica nessuno.
    leader: L’avversario più avanti è quello a cui mancano meno punti per il traguardo, te escluso. In caso di parità scegli tu.
    all: Se attacchi tutti, tira contro un avversario alla volta, in senso orario. Uno scudo protegge solo chi lo gioca.
end:
  title: Fine del turno
  text: "Perdi 1 turbo per ogni [smash_turret] torretta sulla tua casella. Poi tocca a chi siede alla tua sinistra."
  plain: Tocca a chi siede alla tua sinistra.
win:
  title: Vittoria
  laps: Ogni volta che entri nella casella di partenza, fai avanzare il segnagiri.
  at_once: "**Vince la prima auto che completa {laps}.** [smash_ruling] *Basta entrare nella casella di partenza, e la gara finisce subito.*"
  round: "Quando un’auto completa **{laps}**, continuate finché tutti hanno giocato tanti turni quanti chi ha cominciato. Le auto arrivate escono dal gioco. **Chi arriva condivide la vittoria.**"
  places: "[smash_ruling] *Gli altri si classificano secondo la via meno costosa fino all’arrivo, ai costi stampati. A parità si condivide il posto.*"
examples:
  move_topic: un movimento
  drift_topic: una derapata
  attack_topic: un attacco
  ramp_topic: contare la rampa
  roll: "{first} ottiene un **{roll}**."
  fuel: "Gioca **{card}**: **+{amount}**."
  held: "Ha {boosts}: **+{amount}**."
  spent: "Spende {boosts}: **+{amount}**."
  paid: "{first} paga {drift_cost} per derapare e ottiene **{roll}** e **{other}**."
  free: "{first} derapa gratis e ottiene **{roll}** e **{other}**."
  total: "In tutto ha **{points}**."
  drives: "Entra in {spaces} pagando {costs}."
  rest: "La casella dopo costa {cost}, ma i punti rimasti ({left}) non bastano: si ferma."
  exact: Così usa tutti i suoi punti.
  stuck: La prossima casella costa {cost}, quindi resta bloccata.
  pit: Per strada si rifornisce al pit stop.
  where: "Parte da sinistra, sulla tessera {tile} di «{circuit}». Sotto ogni casella: i punti rimasti."
  left: "Parte da sinistra. Sotto ogni casella: i punti rimasti."
  attack: "{first} gioca **{card}** contro {second}, il cui veicolo **{vehicle}** ha corazza **{armour}**. Ottiene un **{armour}**: colpito! Con {less} o meno lo avrebbe mancato."
  ramp: "Su «{circuit}» la strada principale dopo il bivio costa {costs}. La rampa atterra sull’ultima di queste caselle."
  sums: "Sotto ogni casella: la somma fin lì."
circuits:
  title: I circuiti
  intro: "Ogni schema mostra le tessere, la [smash_flag] partenza e il senso di marcia. Sei tessere vanno bene in due, quattro a tavolo pieno. [smash_house] *Tessere e circuiti sono della casa.*"
  facts: "Tessere {tiles}. Partenza sulla {start}. Un giro ha {spaces} e costa {points}."
  board: "Un giro ha {spaces} e costa {points}."
  ramp: "[smash_ramp] La rampa porta nel cerchio."
  no_entry: "[smash_no_entry] Il vicolo cieco è chiuso."
  own: Comporre un circuito vostro
  four: "**Scegliete le tessere.** Quattro curve nello stesso senso formano un anello. Le curve sono {corners}."
  six: "Con sei tessere: curva, curva, rettilineo, e poi di nuovo. I rettilinei sono {straights}."
  join: "**Unitele.** Girate ogni tessera in modo che le frecce portino da una alla successiva, finché l’anello si chiude."
  start: "**Scegliete un pit stop** della strada principale come partenza e arrivo, e dategli le bandiere."
  dead_end: "**Se c’è un vicolo cieco**, decidete se chiuderlo con il divieto di accesso o aprirlo con la rampa."
  ramp_title: La rampa
  count: "La rampa porta **{ramp} punti** più avanti, arrotondando per eccesso. [smash_ruling] *Sommate i costi della strada principale dopo il bivio. La prima casella in cui la somma arriva a {ramp} è quella di atterraggio per tutta la gara. Un salto oltre la partenza vale il giro e può far vincere, ma le caselle saltate non danno nulla.*"
cards:
  title: Le carte
  key: "[smash_original] è una carta del gioco originale, [smash_house] una carta della casa o un nome originale con un effetto della casa. Il numero di copie è una scelta della casa."
  pitstop: Carte pit stop
  breakdown: Carte guasto
  vehicles: Veicoli
  card: Carta
  when: Quando
  effect: Effetto
  armour: Corazza
  ability: Abilità
  permanent: "Un guasto permanente esce per sempre dal mazzo appena ha effetto. Le radiazioni su una casella no turbo, o una terza torretta sulla stessa casella, si scartano e basta. [smash_ruling] *Conta anche una torretta stampata. La corazza cala di 1 per volta. Un guasto che il tuo veicolo ignora si scarta.*"
  rulings:
    leaves: Una carta lascia la mano prima di far pescare o cercare, e va negli scarti dopo il suo effetto.
    search: Si cerca solo nel mazzo, e si può anche non trovare nulla.
    set_die: Due carte che fissano un dado fissano entrambi i dadi di una derapata.
    after: Una carta con «Dopo il tiro» si può giocare dal tiro di movimento alla fine del tuo turno.
variants:
  title: Varianti
  intro: Accordatevi su una variante prima della gara. Prevale su questo regolamento e sul testo delle carte.
  in_force: Questo gioco è stampato con questa variante.
  same: Non cambia nulla.
  vehicle: "**{name}** ha [smash_armour] corazza **{armour}**."
  without: "Togliete: {names}."
options:
  laps: Una gara dura **{laps}**.
  hand_limit: Puoi avere in mano al massimo **{hand_limit}**.
  starting_hand: Ogni giocatore riceve **{starting_hand}**.
  cards_per_turn: Giochi al massimo **{cards_per_turn}** per turno.
  boost_limit: Puoi avere al massimo **{boost_limit}**.
  drift_cost: Una derapata costa **{drift_cost}**.
  mine_cost: Una casella con una mina costa **{mine_cost}**.
  weapons_per_turn:
    "on": "Il numero massimo di armi per turno è **{weapons_per_turn}**."
    "off": "**Ogni carta** del tuo turno può essere un’arma."
  weapon_range:
    "on": Le armi arrivano a **{weapon_range}**, davanti o dietro. Non vale per le mine.
    "off": Le armi arrivano a **qualsiasi distanza**.
  spend_boosts:
    "on": Dopo il tiro scegli quanti turbo danno il loro +1. **Questi si consumano.**
    "off": Ogni turbo dà +1 e **non si consuma**.
  finish_round:
    "on": "**L’ultimo round si gioca fino in fondo.** Chi arriva condivide la vittoria."
    "off": La gara **finisce subito** quando un’auto arriva.
aid:
  title: Riepilogo
  goal: "Completa per primo **{laps}**."
  drift: "**Derapi?** Paga [smash_boost] {drift_cost} per due dadi."
  roll: "**Tira**, poi gioca [smash_fuel] carburante."
  bare_roll: "**Tira.**"
  count: "**Punti** = dadi + turbo che hai ± carte."
  spend: "**Punti** = dadi + turbo spesi ± carte."
  drive: "**Avanza**, pagando ogni casella in cui entri."
  stuck: "**Nessuna casella?** Pesca un [smash_breakdown] guasto."
  attack: "[smash_weapon] Un’arma, non nel primo turno. Colpisci se ottieni almeno la [smash_armour] corazza dell’avversario."
  timing: Quando giocare una carta
  limits:
    cards_per_turn: {one: carta per turno, other: carte per turno}
    hand_limit: {one: carta in mano, other: carte in mano}
    boost_limit: {one: turbo al massimo, other: turbo al massimo}
    laps: {one: giro per vincere, other: giri per vincere}
  mine: "Questa casella costa {mine_cost} finché un’auto non vi entra."
