names:
  tar_gun: Spara catrame
  waste_sprayer: Spruzza scorie
  anti_tank_mine: Mina anticarro
  rocket: Razzo
  harpoon: Arpione
  siphon: Sifone
  turbo_petrol: Turbo benzina
  propane: Propano
  nitro: Nitro
  co_driver: Copilota
  full_throttle: A tutto gas
  support_pack: Zaino di supporto
  gunsight: Mirino
  energy_shield: Scudo di energia
  toolbox: Box attrezzi
  ammunition: Munizioni
  fuel_pump: Pompa di benzina
  recycler: Riciclatore
  target: Target
  radioactive_zone: Zona radioattiva
  turret: Torretta
  flat_tyre: Gomma a terra
  leak: Serbatoio bucato
  lost_cargo: Carico perso
  spin: Testacoda
  false_alarm: Falso allarme
  push_start: Partenza a spinta
vehicles:
  inflame: Inflame
  tandem: Tandem
  sturdy: Sturdy
  shielded: Shielded
  muddy: Muddy
  spitter: Spitter
  thirsty: Thirsty
  steamer: Steamer
drivers: {1: Roxy Ruggine, 2: Nonno Bullone, 3: Pignone, 4: Dottor Smog, 5: Nonna Nitro, 6: Paraurti, 7: Pia Pistone, 8: Olaf Semiasse}
types: {weapon: Arma, fuel: Carburante, tool: Attrezzo, breakdown: Avaria, vehicle: Veicolo}
backs: {pitstop: Pit stop, breakdown: Avaria, vehicle: Veicolo}
origins: {original: originale, house: della casa, house_effect: effetto della casa}
when:
  before_roll: Prima del tiro
  movement: Dopo il tiro, prima di muovere
  after_roll: Dopo il tiro di movimento
  before_or_after: Prima o dopo il tiro
  attack: Quando attacchi
  rivals_turn: Nel turno di un avversario
  at_once: Subito
  permanent: Subito · permanente
armour: Colpito con {armour} o più
reach:
  any: Attacca un avversario qualsiasi.
  near:
    one: Attacca un avversario entro 1 quadrante.
    other: Attacca un avversario entro {count} quadranti.
  leader: Attacca **l’avversario più avanti**.
  leader_near:
    one: Attacca **l’avversario più avanti**, se è entro 1 quadrante.
    other: Attacca **l’avversario più avanti**, se è entro {count} quadranti.
  all: Tira contro **ogni avversario**.
  all_near:
    one: Tira contro **ogni avversario** entro 1 quadrante.
    other: Tira contro **ogni avversario** entro {count} quadranti.
hit: "**Se colpisci:**"
each_hit: "**A ogni colpo a segno:**"
on_hit:
  slow:
    one: Il suo prossimo movimento ha **1 punto** in meno.
    other: Il suo prossimo movimento ha **{count} punti** in meno.
  knock_back:
    one: La sua auto [smash_knock] **arretra di 1 quadrante**.
    other: La sua auto [smash_knock] **arretra di {count} quadranti**.
  steal_boost:
    one: Gli rubi [smash_boost] **1 turbo boost**.
    other: Gli rubi fino a [smash_boost] **{count} turbo boost**.
  lose_boost:
    one: L’avversario perde [smash_boost] **1 turbo boost**.
    other: L’avversario perde fino a [smash_boost] **{count} turbo boost**.
  discard:
    one: L’avversario scarta [smash_card] **1 carta** a sua scelta.
    other: L’avversario scarta [smash_card] **{count} carte** a sua scelta.
  mine: Metti una [smash_mine] **mina** su un quadrante percorso in questo turno.
pitstop:
  slow:
    one: "**Se colpisci,** il suo prossimo movimento ha **1 punto** in meno."
    other: "**Se colpisci,** il suo prossimo movimento ha **{count} punti** in meno."
  knock_back:
    one: "**Se colpisci,** la sua auto [smash_knock] **arretra di 1 quadrante**."
    other: "**Se colpisci,** la sua auto [smash_knock] **arretra di {count} quadranti**."
  steal_boost:
    one: "**Se colpisci,** gli rubi [smash_boost] **1 turbo boost**."
    other: "**Se colpisci,** gli rubi fino a [smash_boost] **{count} turbo boost**."
  mine: Senza tirare, metti una [smash_mine] **mina** su un quadrante percorso in questo turno. Costa **{mine_cost}** finché un’auto non vi entra.
  speed:
    one: Aggiungi **1 punto** a questo movimento.
    other: Aggiungi **{count} punti** a questo movimento.
  late_speed:
    one: Aggiungi **1 punto** a questo movimento o, se hai già mosso, al prossimo.
    other: Aggiungi **{count} punti** a questo movimento o, se hai già mosso, al prossimo.
  free_drift: "**Derapata gratis** in questo turno: tira [smash_die][smash_die] due dadi e sommali."
  set_die: Gira un [smash_die] dado di movimento sul **{count}** invece di tirarlo.
  draw:
    one: Pesca [smash_card] **1 carta pit stop**.
    other: Pesca [smash_card] **{count} carte pit stop**.
  aim: Giocala prima di attaccare. Aggiungi **{count}** a ogni [smash_attack] tiro di attacco per il resto del turno.
  joined_aim: Aggiungi **{count}** a ogni [smash_attack] tiro di attacco per il resto del turno.
  shield:
    one: Se vieni colpito, paga [smash_boost] **1 turbo boost** per **annullare il colpo**.
    other: Se vieni colpito, paga [smash_boost] **{count} turbo boost** per **annullare il colpo**.
  free_shield: Se vieni colpito, **annulla il colpo** gratis.
  search:
    weapon: Cerca nel mazzo [smash_weapon] **un’arma** e prendila. Poi mescola il mazzo.
    fuel: Cerca nel mazzo una [smash_fuel] **carta carburante** e prendila. Poi mescola il mazzo.
    tool: Cerca nel mazzo un [smash_tool] **attrezzo** e prendilo. Poi mescola il mazzo.
  recycle: Prendi [smash_card] **un’altra carta a scelta** dagli scarti del mazzo pit stop.
  none: Non succede nulla.
breakdown:
  target: Tieni questa carta accanto al veicolo. La tua [smash_armour] **armatura scende di 1**, ma mai sotto 2.
  radiation: Metti un [smash_no_turbo] **divieto di turbo** sul tuo quadrante. Chi parte da lì non riceve punti dai turbo boost.
  turret: Metti una [smash_turret] **torretta** sul tuo quadrante (al massimo due). Chi vi finisce il turno perde [smash_boost] 1 turbo boost per torretta.
  slow:
    one: Il tuo prossimo movimento ha **1 punto** in meno.
    other: Il tuo prossimo movimento ha **{count} punti** in meno.
  lose_boost:
    one: Perdi [smash_boost] **1 turbo boost**, se ne hai.
    other: Perdi [smash_boost] **{count} turbo boost** (se ne hai meno, tutti).
  discard:
    one: Scarta [smash_card] **1 carta** a tua scelta.
    other: Scarta [smash_card] **{count} carte** a tua scelta.
  knock_back:
    one: "[smash_knock] **Arretra di 1 quadrante**."
    other: "[smash_knock] **Arretra di {count} quadranti**."
  speed:
    one: Aggiungi **1 punto** al tuo prossimo movimento.
    other: Aggiungi **{count} punti** al tuo prossimo movimento.
  none: Fiuu! Non succede nulla.
ability:
  start_boosts:
    one: Parti con [smash_boost] **1 turbo boost**.
    other: Parti con [smash_boost] **{count} turbo boost**.
  start_card: "Parti con una [smash_card] carta in più: **{card}**."
  ignores: Ignori [smash_breakdown] l’avaria **{card}**. Scartala senza effetto.
  slow: La tua carta **{card}** rallenta di **{amount}** anziché di {usual}.
  speed: La tua carta **{card}** dà **+{amount}** anziché +{usual}.
  shield: La tua carta **{card}** costa [smash_boost] **{amount}** anziché {usual}.
  free_shield: La tua carta **{card}** non costa [smash_boost] **alcun turbo boost**.
  first_amount: Il primo effetto della tua carta **{card}** vale **{amount}** anziché {usual}.
  amount: La tua carta **{card}** vale **{amount}** anziché {usual}.
  none: Nessuna abilità speciale.
