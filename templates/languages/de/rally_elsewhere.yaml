rally_rules:
  opening:
    setting: Eine Rallye für 2 bis 8 Personen.
  turn:
    idea: >-
      Manche Felder sind **Hindernisse**: die Felder „{name}“ [rally_dune] und die blauen Schilder für Reifenpanne
      [rally_wheel], Reparatur [rally_spanner] und Tanken [rally_fuel]. Dein Zug läuft so ab:
rally_options:
  dune_turns:
    name: Aussetzen bei „{name}“
    says:
      none: Auf einem Feld „{name}“ setzt du **nicht** aus.
      one: Auf einem Feld „{name}“ setzt du **1 Runde** aus.
      other: Auf einem Feld „{name}“ setzt du **{count} Runden** aus.
