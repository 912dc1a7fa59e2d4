stalls: "Cars cannot pay for a space: lower its cost, or add fuel cards. To watch it: {command}"
too_long: Race a shorter circuit or fewer laps, or lower the dearest costs.
too_short: Race a longer circuit, or more laps.
unfair_seats: "Run forge mend. If the seats stay apart, forge tune looks for rule options: finish_round: true gives every seat the same number of turns."
settled_early: Add weapons that knock back, so that the leader can be caught.
few_lead_changes: Add weapons, or a dear space where the field bunches up.
few_comebacks: Add weapons that knock back, or a shortcut that rewards saved fuel.
little_skill: "Add choices: shortcuts, and dear spaces that fuel and drifts get a car over."
uneven_vehicles: Run forge mend, which evens out the whole set. By hand, give {worst} more armour or {best} less.
many_breakdowns: Lower the dearest costs, or add pit stops and fuel cards.
wall: Lower the cost of {ahead}, or make {space} an accelerator.
shortcut_unused: Lower the cost of {first}, or let the shortcut leave out more of the main line.
shortcut_always_taken: Raise the cost of {first}, or put a turret on it.
card_dies: Run forge mend, or lower the count of {card} or make it stronger.
card_strong: Run forge mend, or make {card} weaker or rarer.
card_weak: Run forge mend, or make {card} stronger or rarer.
