rally_rules:
  opening:
    setting: Un rally per 2–8 piloti.
  turn:
    idea: >-
      Alcune caselle sono **ostacoli**: le caselle «{name}» [rally_dune] e i segnali blu di foratura [rally_wheel],
      riparazione [rally_spanner] e rifornimento [rally_fuel]. Il turno si svolge così.
rally_options:
  dune_turns:
    name: Turni persi su «{name}»
    says:
      none: Una casella «{name}» **non fa perdere turni**.
      one: Una casella «{name}» fa perdere **1 turno**.
      other: Una casella «{name}» fa perdere **{count} turni**.
