# In place of the entries of the same name, in a landscape that renames the dune and has no sentences for it.
rally_rules:
  opening:
    setting: A rally for 2 to 8 drivers.
  turn:
    idea: >-
      Some dots are **hazards**: those marked “{name}” [rally_dune], and the blue signs for a puncture [rally_wheel],
      a repair [rally_spanner] and refuelling [rally_fuel]. On your turn, go through these steps.
rally_options:
  dune_turns:
    name: Turns missed on “{name}”
    says:
      none: On a dot marked “{name}” you miss **no turn**.
      one: On a dot marked “{name}” you miss **1 turn**.
      other: On a dot marked “{name}” you miss **{count} turns**.
