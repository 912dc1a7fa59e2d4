cp_penalty:
  name: Punkte je verpasstem CP
  says:
    none: Ein verpasster CP kostet **keine Punkte**.
    one: Ein verpasster CP kostet **1 Punkt**.
    other: Ein verpasster CP kostet **{count} Punkte**.
dune_turns:
  name: Aussetzen auf Dünen
  says:
    none: Auf einer Düne setzt du **nicht** aus.
    one: Auf einer Düne setzt du **1 Runde** aus.
    other: Auf einer Düne setzt du **{count} Runden** aus.
blue_turns:
  name: Aussetzen auf blauen Schildern
  says:
    none: Auf einem blauen Schild setzt du **nicht** aus.
    one: Auf einem blauen Schild setzt du **1 Runde** aus.
    other: Auf einem blauen Schild setzt du **{count} Runden** aus.
chips:
  name: Chips je Etappe
  says:
    none: Es gibt **keine Blockaden**.
    one: Du hast **1 Chip** je Etappe.
    other: Du hast **{count} Chips** je Etappe und legst höchstens einen pro Zug.
chip_on_cp:
  name: Chip auf einem CP
  short: {true: erlaubt, false: verboten}
  says:
    true: Ein Chip **darf auf einem CP** liegen.
    false: Ein Chip **darf nicht auf einem CP** liegen.
single_die:
  name: Ein Würfel allein
  short: {hit: nur für Treffer, approach: auch zum Nähern}
  says:
    hit: Ein Würfel allein zählt **nur, wenn er einen CP genau trifft**.
    approach: Ist die Summe zu hoch für den CP und trifft nichts, **ziehst du den höheren Würfel, der vor dem CP endet**, falls es einen gibt.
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
    hazards: Eine Figur kann **nur überholt werden, solange sie auf einem Hindernis steht**.
    free: Du darfst **überall überholen**. Auf jedem Feld steht weiterhin nur eine Figur.
cps_ahead:
  name: CPs, die noch vor dir liegen
  short: {charged: kosten Punkte, free: sind straffrei}
  says:
    charged: Auch CPs, die am Etappenende noch vor dir liegen, **kosten Punkte**.
    free: CPs, die am Etappenende noch vor dir liegen, **kosten nichts**. Du zahlst für verpasste, blockierte und abgeschnittene.
stage_end:
  name: Die Etappe endet
  short: {at_once: sofort, after_round: nach der Runde}
  says:
    at_once: Die Etappe endet **sofort**, wenn jemand das Ziel erreicht.
    after_round: Erreicht jemand das Ziel, wird **die Runde zu Ende gespielt**. Wer ankommt, verlässt den Plan; wer zuerst ankommt, gewinnt die Etappe.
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
    false: Du **fährst an Roadbook-Einträgen durch**, ohne anzuhalten.
    true: Dein Zug **endet am ersten Roadbook-Eintrag**, den du erreichst. Ein CP braucht den genauen Wurf nur, wenn er dieser Eintrag ist.
