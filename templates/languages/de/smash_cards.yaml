names:
  tar_gun: Teerkanone
  waste_sprayer: Giftsprüher
  anti_tank_mine: Panzermine
  rocket: Rakete
  harpoon: Harpune
  siphon: Absauger
  turbo_petrol: Turbobenzin
  propane: Propan
  nitro: Nitro
  co_driver: Beifahrer
  full_throttle: Vollgas
  support_pack: Notfallrucksack
  gunsight: Zielfernrohr
  energy_shield: Energieschild
  toolbox: Werkzeugkasten
  ammunition: Munition
  fuel_pump: Zapfsäule
  recycler: Recycler
  target: Zielscheibe
  radioactive_zone: Radioaktive Zone
  turret: Geschützturm
  flat_tyre: Plattfuß
  leak: Leck
  lost_cargo: Ladung verloren
  spin: Dreher
  false_alarm: Fehlalarm
  push_start: Anschieben
vehicles:
  inflame: Inflame
  tandem: Tandem
  sturdy: Sturdy
  shielded: Shielded
  muddy: Muddy
  spitter: Spitter
  thirsty: Thirsty
  steamer: Steamer
drivers: {1: Roxy Rost, 2: Opa Öltopf, 3: Ritzel, 4: Doktor Smog, 5: Oma Nitro, 6: Rammbo, 7: Kiki Kolben, 8: Olaf Achsbruch}
types: {weapon: Waffe, fuel: Treibstoff, tool: Werkzeug, breakdown: Panne, vehicle: Fahrzeug}
backs: {pitstop: Boxenstopp, breakdown: Panne, vehicle: Fahrzeug}
origins: {original: Original, house: Hausregel, house_effect: Wirkung nach Hausregel}
when:
  before_roll: Vor dem Wurf
  movement: Nach dem Wurf, vor der Fahrt
  after_roll: Jederzeit nach dem Wurf
  before_or_after: Vor oder nach dem Wurf
  attack: Beim Angriff
  rivals_turn: Im Zug eines Gegners
  at_once: Sofort
  permanent: Sofort · dauerhaft
armour: Wird ab einer {armour} getroffen
reach:
  any: Greife einen beliebigen Gegner an.
  near:
    one: Greife einen Gegner an, der höchstens 1 Feld entfernt ist.
    other: Greife einen Gegner an, der höchstens {count} Felder entfernt ist.
  leader: Greife den **vordersten Gegner** an.
  leader_near:
    one: Greife den **vordersten Gegner** an, wenn er höchstens 1 Feld entfernt ist.
    other: Greife den **vordersten Gegner** an, wenn er höchstens {count} Felder entfernt ist.
  all: Würfle gegen **jeden Gegner**.
  all_near:
    one: Würfle gegen **jeden Gegner**, der höchstens 1 Feld entfernt ist.
    other: Würfle gegen **jeden Gegner**, der höchstens {count} Felder entfernt ist.
hit: "**Treffer:**"
each_hit: "**Je Treffer:**"
on_hit:
  slow:
    one: Er hat bei seiner nächsten Fahrt **1 Punkt** weniger.
    other: Er hat bei seiner nächsten Fahrt **{count} Punkte** weniger.
  knock_back:
    one: Er muss [smash_knock] **1 Feld zurück**.
    other: Er muss [smash_knock] **{count} Felder zurück**.
  steal_boost:
    one: Nimm ihm [smash_boost] **1 Boost** ab.
    other: Nimm ihm bis zu [smash_boost] **{count} Boosts** ab.
  lose_boost:
    one: Er verliert [smash_boost] **1 Boost**.
    other: Er verliert bis zu [smash_boost] **{count} Boosts**.
  discard:
    one: Er wirft [smash_card] **1 Karte** seiner Wahl ab.
    other: Er wirft [smash_card] **{count} Karten** seiner Wahl ab.
  mine: Lege eine [smash_mine] **Mine** auf ein Feld, das du in diesem Zug befahren hast.
pitstop:
  slow:
    one: "**Treffer:** Er hat bei seiner nächsten Fahrt **1 Punkt** weniger."
    other: "**Treffer:** Er hat bei seiner nächsten Fahrt **{count} Punkte** weniger."
  knock_back:
    one: "**Treffer:** Er muss [smash_knock] **1 Feld zurück**."
    other: "**Treffer:** Er muss [smash_knock] **{count} Felder zurück**."
  steal_boost:
    one: "**Treffer:** Nimm ihm [smash_boost] **1 Boost** ab."
    other: "**Treffer:** Nimm ihm bis zu [smash_boost] **{count} Boosts** ab."
  mine: Lege ohne Wurf eine [smash_mine] **Mine** auf ein Feld, das du in diesem Zug befahren hast. Es kostet **{mine_cost}**, bis ein Auto hineinfährt.
  speed:
    one: Du hast bei dieser Fahrt **1 Punkt** mehr.
    other: Du hast bei dieser Fahrt **{count} Punkte** mehr.
  late_speed:
    one: Du hast bei dieser Fahrt **1 Punkt** mehr. Bist du schon gefahren, gilt das für die nächste.
    other: Du hast bei dieser Fahrt **{count} Punkte** mehr. Bist du schon gefahren, gilt das für die nächste.
  free_drift: "**Drifte gratis** in diesem Zug: Wirf [smash_die][smash_die] zwei Würfel und zähle sie zusammen."
  set_die: Lege einen [smash_die] Würfel für die Fahrt auf die **{count}**, statt ihn zu werfen.
  draw:
    one: Ziehe [smash_card] **1 Boxenkarte**.
    other: Ziehe [smash_card] **{count} Boxenkarten**.
  aim: "Vor dem Angriff spielen: Jeder deiner [smash_attack] Angriffswürfe zählt in diesem Zug **{count}** mehr."
  joined_aim: Jeder deiner [smash_attack] Angriffswürfe zählt für den Rest des Zuges **{count}** mehr.
  shield:
    one: Wirst du getroffen, zahle [smash_boost] **1 Boost** und **wehre den Treffer ab**.
    other: Wirst du getroffen, zahle [smash_boost] **{count} Boosts** und **wehre den Treffer ab**.
  free_shield: Wirst du getroffen, **wehre den Treffer ab**. Das kostet nichts.
  search:
    weapon: Suche dir eine [smash_weapon] **Waffe** aus dem Stapel. Mische ihn danach.
    fuel: Suche dir eine [smash_fuel] **Treibstoffkarte** aus dem Stapel. Mische ihn danach.
    tool: Suche dir ein [smash_tool] **Werkzeug** aus dem Stapel. Mische ihn danach.
  recycle: Nimm dir [smash_card] **eine beliebige andere Karte** vom Ablagestapel der Boxenkarten.
  none: Nichts passiert.
breakdown:
  target: Lege die Karte zu deinem Fahrzeug. Deine [smash_armour] **Panzerung sinkt um 1**, aber nie unter 2.
  radiation: Lege einen [smash_no_turbo] **Strahlungsmarker** auf dein Feld. Wer dort losfährt, bekommt für Boosts keine Punkte.
  turret: Stelle einen [smash_turret] **Geschützturm** auf dein Feld (höchstens zwei). Wer dort seinen Zug beendet, verliert je Turm [smash_boost] 1 Boost.
  slow:
    one: Du hast bei deiner nächsten Fahrt **1 Punkt** weniger.
    other: Du hast bei deiner nächsten Fahrt **{count} Punkte** weniger.
  lose_boost:
    one: Du verlierst [smash_boost] **1 Boost**, falls du einen hast.
    other: Du verlierst [smash_boost] **{count} Boosts**. Hast du weniger, verlierst du alle.
  discard:
    one: Wirf [smash_card] **1 Karte** deiner Wahl ab.
    other: Wirf [smash_card] **{count} Karten** deiner Wahl ab.
  knock_back:
    one: Du musst [smash_knock] **1 Feld zurück**.
    other: Du musst [smash_knock] **{count} Felder zurück**.
  speed:
    one: Du hast bei deiner nächsten Fahrt **1 Punkt** mehr.
    other: Du hast bei deiner nächsten Fahrt **{count} Punkte** mehr.
  none: Puh! Nichts passiert.
ability:
  start_boosts:
    one: Du startest mit [smash_boost] **1 Boost**.
    other: Du startest mit [smash_boost] **{count} Boosts**.
  start_card: "Du startest mit einer zusätzlichen [smash_card] Karte: **{card}**."
  ignores: Die [smash_breakdown] Panne **{card}** trifft dich nicht. Wirf sie einfach ab.
  slow: "**{card}** bremst bei dir um **{amount}** statt um {usual}."
  speed: "**{card}** bringt dir **+{amount}** statt +{usual}."
  shield: "**{card}** kostet dich [smash_boost] **{amount}** statt {usual}."
  free_shield: "**{card}** kostet dich [smash_boost] **keinen Boost**."
  first_amount: Die erste Wirkung von **{card}** zählt bei dir **{amount}** statt {usual}.
  amount: "**{card}** zählt bei dir **{amount}** statt {usual}."
  none: Keine besondere Fähigkeit.
