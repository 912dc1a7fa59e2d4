# Types of card
smash_weapon:
  fill: M12 1 L14.4 7.2 L20.5 3.8 L17.4 9.8 L23.4 12 L17.4 14.2 L20.5 20.2 L14.4 16.8 L12 23 L9.6 16.8 L3.5 20.2 L6.6 14.2 L.6 12 L6.6 9.8 L3.5 3.8 L9.6 7.2 Z M9.8 12 a2.2 2.2 0 1 0 4.4 0 a2.2 2.2 0 1 0 -4.4 0 Z
smash_fuel:
  fill: M12 1.5 C14.5 6.5 19.3 10 19.3 15 A7.3 7.3 0 0 1 4.7 15 C4.7 10 9.5 6.5 12 1.5 Z M7.4 15 A4.6 4.6 0 0 0 12 19.6 V17.8 A2.8 2.8 0 0 1 9.2 15 Z
smash_tool:
  fill: M17.6 2.2 L13.8 6 L14.4 9.6 L18 10.2 L21.8 6.4 C23.8 12 18.6 16 14 14.2 L6.8 21.4 A3 3 0 0 1 2.6 17.2 L9.8 10 C8 5.4 12 .2 17.6 2.2 Z
smash_breakdown:
  stroke: M12 3 L22 20.5 H2 Z M12 9.5 V14 M12 17.2 V17.3
smash_vehicle:
  stroke: M2.5 12 a9.5 9.5 0 1 0 19 0 a9.5 9.5 0 1 0 -19 0 Z M3 10.5 H21 M12 12 V21
  fill: M5 10.5 H19 L13.5 15.5 H10.5 Z
# When a card is played
smash_before_roll:
  stroke: M11.5 6.5 h11 v11 h-11 Z
  fill: M1 7 L8.5 12 L1 17 Z M15.2 12 a1.8 1.8 0 1 0 3.6 0 a1.8 1.8 0 1 0 -3.6 0 Z
smash_after_roll:
  stroke: M1.5 6.5 h11 v11 h-11 Z
  fill: M15.7 7 L23.2 12 L15.7 17 Z M5.2 12 a1.8 1.8 0 1 0 3.6 0 a1.8 1.8 0 1 0 -3.6 0 Z
smash_before_or_after:
  stroke: M7.5 7.5 h9 v9 h-9 Z
  fill: M0 8 L5.2 12 L0 16 Z M19 8 L24 12 L19 16 Z M10.4 12 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 Z
smash_movement:
  stroke: M2 7.5 H9 M4 12 H11 M2 16.5 H9
  fill: M13 4.5 L23 12 L13 19.5 Z
smash_attack:
  stroke: M4.5 12 a7.5 7.5 0 1 0 15 0 a7.5 7.5 0 1 0 -15 0 Z M12 1.5 V8 M12 16 V22.5 M1.5 12 H8 M16 12 H22.5
smash_rivals_turn:
  stroke: M8 8 H15 A5.5 5.5 0 0 1 15 19 H7
  fill: M9.5 2.5 L2 8 L9.5 13.5 Z
smash_at_once:
  stroke: M4 13.5 a8 8 0 1 0 16 0 a8 8 0 1 0 -16 0 Z M12 13.5 L15.5 10 M9.5 2.2 H14.5 M12 2.5 V5
# Things in the rules
smash_boost:
  fill: M15.5 1 L4.5 14 H10.8 L8.5 23 L19.5 10 H13.2 Z
smash_die:
  stroke: M6.5 3.5 H17.5 Q20.5 3.5 20.5 6.5 V17.5 Q20.5 20.5 17.5 20.5 H6.5 Q3.5 20.5 3.5 17.5 V6.5 Q3.5 3.5 6.5 3.5 Z
  fill: M6.3 8 a1.7 1.7 0 1 0 3.4 0 a1.7 1.7 0 1 0 -3.4 0 Z M10.3 12 a1.7 1.7 0 1 0 3.4 0 a1.7 1.7 0 1 0 -3.4 0 Z M14.3 16 a1.7 1.7 0 1 0 3.4 0 a1.7 1.7 0 1 0 -3.4 0 Z
smash_card:
  stroke: M7.5 2.5 H16.5 Q18.5 2.5 18.5 4.5 V19.5 Q18.5 21.5 16.5 21.5 H7.5 Q5.5 21.5 5.5 19.5 V4.5 Q5.5 2.5 7.5 2.5 Z
  fill: M12 7 L15.5 12 L12 17 L8.5 12 Z
smash_armour:
  stroke: M12 2.5 Q16 5.5 20 5.5 Q20.5 17 12 21.5 Q3.5 17 4 5.5 Q8 5.5 12 2.5 Z
  fill: M12 2.5 Q16 5.5 20 5.5 Q20.5 17 12 21.5 Z
smash_knock:
  stroke: M12 5 L5 12 L12 19 M5.5 12 H17 M21 5 V19
smash_house:
  stroke: M3 12 L12 3.5 L21 12 M5.5 10 V20.5 H18.5 V10 M10 20.5 V14.5 H14 V20.5
smash_original:
  fill: M12 1.5 L15 8.8 L22.8 9.4 L16.8 14.5 L18.7 22 L12 18 L5.3 22 L7.2 14.5 L1.2 9.4 L9 8.8 Z
smash_ruling:
  stroke: M12 3 V20.5 M7.5 20.5 H16.5 M5 6 H19 M5 6 L2 13.5 M5 6 L8 13.5 M19 6 L16 13.5 M19 6 L22 13.5
  fill: M1 13 H9 A4 4 0 0 1 1 13 Z M15 13 H23 A4 4 0 0 1 15 13 Z
# Marks on the road, and tokens
smash_pit:
  stroke: M4 21 V5.5 Q4 3 6.5 3 H11.5 Q14 3 14 5.5 V21 M2 21 H16 M14 13 H16 Q17.5 13 17.5 15 V16.5 A1.8 1.8 0 0 0 21 16.5 V9 L18 6
  fill: M4 10.5 H14 V21 H4 Z
smash_accelerator:
  fill: M2 4 H7 L14 12 L7 20 H2 L9 12 Z M10.5 4 H15.5 L22.5 12 L15.5 20 H10.5 L17.5 12 Z
smash_no_turbo:
  fill: M10.3 9.1 L6.6 2.6 A10.8 10.8 0 0 1 17.4 2.6 L13.7 9.1 A3.4 3.4 0 0 0 10.3 9.1 Z M15.4 12 H22.8 A10.8 10.8 0 0 1 17.4 21.4 L13.7 14.9 A3.4 3.4 0 0 0 15.4 12 Z M8.6 12 H1.2 A10.8 10.8 0 0 0 6.6 21.4 L10.3 14.9 A3.4 3.4 0 0 1 8.6 12 Z M9.9 12 a2.1 2.1 0 1 0 4.2 0 a2.1 2.1 0 1 0 -4.2 0 Z
smash_turret:
  fill: M4 14.5 A7 8 0 0 1 13.6 7.1 L21 2.8 L22.8 6 L16.4 9.5 Q18 11.6 18 14.5 Z M4.5 16 H17.5 L20 21.5 H2 Z
smash_mine:
  stroke: M12 9 V4 M6.5 11 L3.5 7 M17.5 11 L20.5 7 M2 19.5 H22
  fill: M3.5 17 A8.5 8.5 0 0 1 20.5 17 Z
smash_ramp:
  stroke: M3 12.5 Q9 4 18 4.5
  fill: M1.5 21 L21.5 11 V21 Z M17 1 L23 5 L16.5 8.4 Z
smash_no_entry:
  fill: M1.5 12 a10.5 10.5 0 1 0 21 0 a10.5 10.5 0 1 0 -21 0 Z M5 9.8 H19 V14.2 H5 Z
smash_flag:
  stroke: M4.5 22 V3 H21 V15 H4.5
  fill: M4.5 3 H10 V7 H4.5 Z M15.5 3 H21 V7 H15.5 Z M10 7 H15.5 V11 H10 Z M4.5 11 H10 V15 H4.5 Z M15.5 11 H21 V15 H15.5 Z
smash_shortcut:
  stroke: M6 22 V6 M6 18 C6 12 12 12 17 8
  fill: M6 1 L10 7.5 H2 Z M22 4 L19.4 11.4 L14.2 5.2 Z
