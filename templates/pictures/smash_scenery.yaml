# Scrap, seen from above. Each lies within 30 units of its origin. smash_props.yaml explains the layers.
wreck:
  - fill tyre: box -19 -14.5 10 5 1.5; box -19 9.5 10 5 1.5; box 10 -14.5 10 5 1.5
  - solid paint: M-25 -8 Q-25 -12 -19 -12 H18 L24 -9 L22 -4 L27 0 L24 4 L26 9 L19 12 H-19 Q-25 12 -25 8 Z
  - flat rust: M-24.5 2 Q-19 1 -19 6 Q-14 7 -15 11.5 H-19 Q-24.5 11.5 -24.5 8 Z; circle 20 7 2
  - fill glass: M-16 -8 Q-2 -11 9 -9 Q13 0 9 9 Q-2 11 -16 8 Q-18 0 -16 -8 Z
  - fill paint: box -12 -7.5 15 15 2
  - line ink .6: M7 -1 L4 -4 M7 -1 L10 -5 M7 -1 L10 3 M7 -1 L5 5 M-12 -7 L-16 -8 M-12 7 L-16 8 M3 -7 L9 -9 M3 7 L9 9
  - fill iron: box 14 -6 6 9 1
  - fill paint: M-4 11 L4 12 L-3 21 L-6 19 Z
  - use wheel steel: 15 18 .5 0
pickup:
  - fill tyre: box -20 -14 10 5 1.5; box -20 9 10 5 1.5; box 11 -14 10 5 1.5; box 11 9 10 5 1.5
  - solid paint: box -26 -11.5 52 23 3
  - fill iron: box -23 -8.5 22 17 1
  - use wheel rust: -16 -1 .6 0
  - use crate: -6 3 .42 20
  - fill glass: M9 -8 L15 -9.5 Q17 0 15 9.5 L9 8 Z
  - fill paint: box 1 -8.5 9 17 1.5
  - flat rust: M19 -11 H23 Q25.5 -11 25.5 -8 V-1 Q21 -2 22 -6 Q18 -7 19 -11 Z
tyres:
  - solid tyre: circle -12 -9 12; circle 13 -6 12; circle -2 14 12
  - line iron 1: circle -12 -9 8.6; circle 13 -6 8.6; circle -2 14 8.6
  - fill tar: circle -12 -9 5; circle 13 -6 5; circle -2 14 5
  - solid paint: circle 1 -3 12
  - line ink .6: circle 1 -3 8.6
  - fill tar: circle 1 -3 5
barrels:
  - use drum rust: 8 14 .85 70
  - solid paint: circle -13 -4 11
  - solid yellow: circle 9 -13 11
  - line ink .7: circle -13 -4 8.4; circle 9 -13 8.4
  - use trefoil: 9 -13 .65 0
  - fill chrome: circle -16 -7 2.2
container:
  - solid paint: box -27 -12 54 24 1
  - line ink .6: M-21 -9 V9 M-16 -9 V9 M-11 -9 V9 M-6 -9 V9 M-1 -9 V9 M4 -9 V9 M9 -9 V9 M14 -9 V9 M19 -9 V9
  - flat rust: M12 11.5 Q12 5 18 6 Q20 0 26.5 2 V11.5 Z
  - fill steel: box -27 -12 4 4; box 23 -12 4 4; box -27 8 4 4; box 23 8 4 4
crane:
  - fill tyre: box -25 -13 25 6 2; box -25 7 25 6 2
  - line iron .7: M-21 -12 v4 M-17 -12 v4 M-13 -12 v4 M-9 -12 v4 M-5 -12 v4 M-21 8 v4 M-17 8 v4 M-13 8 v4 M-9 8 v4 M-5 8 v4
  - solid orange: box -24 -8.5 20 17 2.5
  - fill iron: box -26 -7 5 14 1
  - fill glass: box -11 -7.5 6 5 1
  - line ink .7: M-19 -5 V5 M-17 -5 V5 M-15 -5 V5
  - pose: 21 2 .38 65
  - solid paint: box -24 -12 48 24 5
  - fill glass: box -15 -9 27 18 4
  - pose: 0 0 1 0
  - solid iron: circle 21 2 4.6
  - fill yellow: M-10 -1.5 L22 .5 V3.5 L-10 5.5 Z
  - line ink .6: M-10 -1.5 L-6 5.2 L-2 -1 L2 4.7 L6 -.5 L10 4.2 L14 0 L18 3.7 L22 .5
oil:
  - flat tar: M-22 -2 C-28 -14 -10 -20 -3 -14 C4 -10 10 -20 19 -13 C26 -6 16 -2 21 5 C26 15 10 20 3 14 C-3 10 -8 20 -16 14 C-22 9 -17 5 -22 -2 Z; circle 25 -3 2; circle -6 22 2.4
  - line purple 1.6: M-16 -6 Q-14 -12 -7 -10 M6 8 Q12 12 15 7
  - line teal 1.2: M-12 -3 Q-10 -7 -6 -6
  - use drum paint: 12 -12 .7 55
scrap:
  - solid rust: M-24 4 L-18 -12 L-4 -14 L4 -22 L18 -14 L24 2 L16 18 L0 17 L-12 22 Z
  - solid paint: M-20 -8 L-2 -17 L4 -3 L-14 6 Z
  - fill glass: M-15 -7 L-4 -12.5 L-2 -7 L-13 -2 Z
  - tube steel 3: M-16 16 L6 6 L22 12
  - fill brass: cog 12 -7 10 7.6 8
  - fill tar: circle 12 -7 3
  - use wheel chrome: -2 11 .8 0
crates:
  - use crate: -11 -8 1.15 -8; 12 -4 1 14; -1 14 .95 40
pipes:
  - fill wood: box -16 -15 5 30; box 11 -15 5 30
  - solid steel: box -25 -12 48 7 1; box -22 -4 48 7 1
  - solid rust: box -26 4 46 7 1
cone:
  - fill orange: box -15 -15 30 30 5
  - fill white: circle 0 0 11
  - fill orange: circle 0 0 6
spanner:
  - use spanner: 0 3 1.3 0
nuts:
  - use nut: -10 -6 2 0; 12 8 1.6 25
weeds:
  - fill olive: star -6 -4 18 7 8
  - fill lime: star 10 10 12 5 7
crusher:
  - solid iron: box -23 -16 46 32 2
  - fill tar: box -15 -11 30 22
  - solid paint: M-8 -9 L-3 -7 L2 -10 L8 -8 L6 -2 L9 3 L7 9 L1 8 L-4 10 L-9 7 L-7 1 Z
  - fill glass: M-5 -4 L4 -5 L3 0 L-4 1 Z
  - tube chrome 2: M-26 -5 H-12 M-26 5 H-12 M26 -5 H12 M26 5 H12
  - fill yellow: box -14 -11 5 22; box 9 -11 5 22
  - line ink 1.3: M-13.4 -6 l4 -3 M-13.4 0 l4 -3 M-13.4 6 l4 -3 M9.6 -3 l4 -3 M9.6 3 l4 -3 M9.6 9 l4 -3
  - flat ink: circle -20 -13 .9; circle 20 -13 .9; circle -20 13 .9; circle 20 13 .9
shack:
  - fill wood: box -8 12 16 11
  - line ink .6: M-8 19 H8
  - solid steel: box -22 -17 44 16
  - solid chrome: box -22 -1 44 16
  - line iron .5: M-17 -16 V14 M-12 -16 V14 M-7 -16 V14 M-2 -16 V14 M3 -16 V14 M8 -16 V14 M13 -16 V14 M18 -16 V14
  - fill paint: M-18 2 L-5 3 L-6 13 L-19 12 Z
  - fill rust: M6 -15 L19 -14 V-4 L5 -5 Z
  - fill iron: circle -12 -9 3.4
  - flat ink: circle -12 -9 1.8
  - use wheel steel: 12 7 .5 0
heap:
  - fill mud: M-25 2 L-18 -15 L-3 -20 L15 -18 L25 -5 L22 13 L7 23 L-14 20 Z
  - pose: -4 -9 .62 -15
  - solid olive: box -27 -12 54 24 6
  - fill glass: box -16 -9 28 18 4
  - fill olive: box -11 -8 16 16 2
  - pose: 3 11 .62 10
  - solid rust: box -27 -12 54 24 6
  - fill glass: box -16 -9 28 18 4
  - pose: 2 0 .66 58
  - fill tyre: box -20 -15 10 5 1.5; box -20 10 10 5 1.5; box 10 -15 10 5 1.5; box 10 10 10 5 1.5
  - solid paint: box -27 -12 54 24 6
  - fill glass: box -16 -9 28 18 4
  - fill paint: box -11 -8 16 16 2
  - pose: 0 0 1 0
  - use wheel steel: -17 9 .5 0; 19 -6 .45 0
