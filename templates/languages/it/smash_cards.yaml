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
  target: Bersaglio
  radioactive_zone: Zona radioattiva
  turret: Torretta
  flat_tyre: Gomma a terra
  leak: Perdita
  lost_cargo: Carico perso
  spin: Testacoda
  false_alarm: Falso allarme
  push_start: Partenza a spinta
vehicles:
  inflame: Fiammante
  tandem: Tandem
  sturdy: Robusto
  shielded: Schermato
  muddy: Fangoso
  spitter: Sputacchio
  thirsty: Assetato
  steamer: Vaporiera
drivers: {1: Roxy Ruggine, 2: Nonno Bullone, 3: Pignone, 4: Dottor Smog, 5: Nonna Nitro, 6: Paraurti, 7: Pia Pistone, 8: Olaf Semiasse}
types: {weapon: Arma, fuel: Carburante, tool: Attrezzo, breakdown: Guasto, vehicle: Veicolo}
backs: {pitstop: Pit stop, breakdown: Guasto, vehicle: Veicolo}
origins: {original: originale, house: della casa, house_effect: effetto della casa}
when:
  before_roll: Prima del tiro
  movement: Dopo il tiro, prima di muovere
  after_roll: Dopo il tiro
  before_or_after: Prima o dopo il tiro
  attack: Quando attacchi
  rivals_turn: Nel turno di un avversario
  at_once: Subito
  permanent: Subito · permanente
armour: "Colpito con {armour} o più"
or: " o "
reach:
  any: Attacca un avversario qualsiasi.
  near:
    one: Attacca un avversario entro 1 casella.
    other: Attacca un avversario entro {count} caselle.
pitstop:
  slow:
    one: "**Colpito:** il suo prossimo movimento ha **1 punto** in meno."
    other: "**Colpito:** il suo prossimo movimento ha **{count} punti** in meno."
  knock_back:
    one: "**Colpito:** [smash_knock] **arretra di 1 casella**."
    other: "**Colpito:** [smash_knock] **arretra di {count} caselle**."
  steal_boost:
    one: "**Colpito:** rubagli [smash_boost] **1 turbo**."
    other: "**Colpito:** rubagli fino a [smash_boost] **{count} turbo**."
  mine: Senza tirare, metti una [smash_mine] **mina** su una casella percorsa in questo turno. Costa **{mine_cost}** finché un’auto non vi entra.
  speed:
    one: Aggiungi **1 punto** a questo movimento.
    other: Aggiungi **{count} punti** a questo movimento.
  late_speed:
    one: Aggiungi **1 punto** a questo movimento o, se hai già mosso, al prossimo.
    other: Aggiungi **{count} punti** a questo movimento o, se hai già mosso, al prossimo.
  free_drift: "**Derapata gratis** in questo turno: tira [smash_die][smash_die] due dadi e sommali."
  set_die: Non tirare uno dei tuoi [smash_die] dadi di movimento. Vale **{count}**.
  draw:
    one: Pesca [smash_card] **1 carta pit stop**.
    other: Pesca [smash_card] **{count} carte pit stop**.
  aim: Aggiungi **{count}** al [smash_attack] tiro di attacco di questo turno. Giocala prima di quel tiro.
  shield:
    one: Se vieni colpito, paga [smash_boost] **1 turbo** per **annullare il colpo**.
    other: Se vieni colpito, paga [smash_boost] **{count} turbo** per **annullare il colpo**.
  free_shield: Se vieni colpito, **annulla il colpo** gratis.
  search:
    weapon: Cerca nel mazzo [smash_weapon] **un’arma** e prendila. Poi mescola il mazzo.
    fuel: Cerca nel mazzo un [smash_fuel] **carburante** e prendilo. Poi mescola il mazzo.
    tool: Cerca nel mazzo un [smash_tool] **attrezzo** e prendilo. Poi mescola il mazzo.
  recycle: Prendi [smash_card] **un’altra carta a scelta** dagli scarti del mazzo pit stop.
  none: Non succede nulla.
breakdown:
  target: Tieni la carta accanto al veicolo. La tua [smash_armour] **corazza cala di 1**, ma mai sotto 2.
  radiation: Metti le [smash_no_turbo] **radiazioni** sulla tua casella. I turbo non danno punti a chi parte da lì.
  turret: Metti una [smash_turret] **torretta** sulla tua casella (al massimo due). Chi vi finisce il turno perde [smash_boost] 1 turbo per ciascuna.
  slow:
    one: Il tuo prossimo movimento ha **1 punto** in meno.
    other: Il tuo prossimo movimento ha **{count} punti** in meno.
  lose_boost:
    one: Perdi [smash_boost] **1 turbo**, se ne hai.
    other: Perdi [smash_boost] **{count} turbo**, o tutti quelli che hai.
  discard:
    one: Scarta [smash_card] **1 carta** a tua scelta.
    other: Scarta [smash_card] **{count} carte** a tua scelta.
  knock_back:
    one: "[smash_knock] **Arretra di 1 casella**."
    other: "[smash_knock] **Arretra di {count} caselle**."
  speed:
    one: Aggiungi **1 punto** al tuo prossimo movimento.
    other: Aggiungi **{count} punti** al tuo prossimo movimento.
  none: Fiuu! Non succede nulla.
ability:
  start_boosts:
    one: Parti con [smash_boost] **1 turbo**.
    other: Parti con [smash_boost] **{count} turbo**.
  start_card: "Parti con una [smash_card] carta in più: **{card}**."
  ignores: Ignori il [smash_breakdown] guasto **{card}**. Scartalo e basta.
  slow: Con te **{card}** rallenta di **{amount}** invece che di {usual}.
  speed: Con te **{card}** aggiunge **{amount}** invece di {usual}.
  shield: A te **{card}** costa [smash_boost] **{amount}** invece di {usual}.
  free_shield: A te **{card}** [smash_boost] **non costa turbo**.
  amount: Con te **{card}** vale **{amount}** invece di {usual}.
  none: Nessuna abilità speciale.
