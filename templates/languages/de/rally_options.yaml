cp_penalty:
  name: Strafpunkte je fehlendem CP
  says:
    none: Ein fehlender Stempel bringt **keine Strafpunkte**.
    one: Jeder fehlende Stempel bringt **1 Strafpunkt**.
    other: Jeder fehlende Stempel bringt **{count} Strafpunkte**.
dune_turns:
  name: Aussetzen im Dünenfeld
  says:
    none: Auf einem Dünenfeld setzt du **nicht** aus.
    one: Auf einem Dünenfeld setzt du **1 Runde** aus.
    other: Auf einem Dünenfeld setzt du **{count} Runden** aus.
blue_turns:
  name: Aussetzen auf blauen Schildern
  says:
    none: Auf einem blauen Schild setzt du **nicht** aus.
    one: Auf einem blauen Schild setzt du **1 Runde** aus.
    other: Auf einem blauen Schild setzt du **{count} Runden** aus.
chips:
  name: Blockadechips je Etappe
  says:
    none: Es gibt **keine Blockaden**.
    one: Du hast **1 Blockadechip** je Etappe.
    other: Du hast **{count} Blockadechips** je Etappe und legst höchstens einen pro Zug.
chip_on_cp:
  name: Chip auf einem CP
  short: {true: erlaubt, false: verboten}
  says:
    true: Ein Chip **darf auf einem CP** liegen.
    false: Ein Chip **darf nicht auf einem CP** liegen.
single_die:
  name: Ein Würfel allein
  short: {hit: nur für Treffer, approach: auch zum Annähern}
  says:
    hit: Ein Würfel allein zählt **nur für einen genauen Treffer**.
    approach: >-
      Ist die Summe zu hoch und trifft auch kein Würfel, **ziehst du mit dem höchsten Würfel, mit dem du vor dem CP
      bleibst**, falls es einen gibt.
overshoot:
  name: Zu hoher Wurf am CP
  short: {wait: warten, pass: vorbeifahren}
  says:
    wait: Ist dein Wurf zu hoch für den CP, **bleibst du stehen** und versuchst es in der nächsten Runde wieder.
    pass: Ist dein Wurf zu hoch für den CP, **fährst du vorbei und verlierst ihn**. Ein CP, auf dem du landest, wird gestempelt.
overtaking:
  name: Überholen
  short: {hazards: an Hindernissen, free: überall}
  says:
    hazards: Überholen darfst du eine Spielfigur **nur, solange sie auf einem Hindernis steht**.
    free: Du darfst **überall überholen**. Auf jedem Feld steht weiterhin nur eine Spielfigur.
cps_ahead:
  name: CPs, die noch vor dir liegen
  short: {charged: werden bestraft, free: sind straffrei}
  says:
    charged: Auch CPs, die am Etappenende noch vor dir liegen, **bringen Strafpunkte**.
    free: CPs, die am Etappenende noch vor dir liegen, **bleiben straffrei**. Strafpunkte gibt es nur für ausgelassene, blockierte und abgeschnittene.
stage_end:
  name: Die Etappe endet
  short: {at_once: sofort, after_round: nach der Runde}
  says:
    at_once: Die Etappe endet **sofort**, wenn jemand das Etappenziel erreicht.
    after_round: Erreicht jemand das Etappenziel, wird **die Runde zu Ende gespielt**. Wer ankommt, verlässt den Spielplan; wer zuerst ankommt, gewinnt die Etappe.
start_order:
  name: Etappensieger startet
  short: {winner_first: zuerst, winner_last: zuletzt}
  says:
    winner_first: Wer die Etappe gewinnt, **beginnt die nächste**.
    winner_last: Die nächste Etappe startet in **umgekehrter Reihenfolge**; wer gewonnen hat, kommt zuletzt.
stop_at_entries:
  name: Halt an jedem Eintrag
  short: {false: nein, true: ja}
  says:
    false: An den Einträgen des Roadbooks **musst du nicht anhalten**.
    true: Dein Zug **endet am ersten Eintrag des Roadbooks**, den du erreichst. Einen CP musst du nur dann genau treffen, wenn er dieser Eintrag ist.
