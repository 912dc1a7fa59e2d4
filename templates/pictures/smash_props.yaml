# Props that other pictures use, each drawn about its own origin.
#
# A picture is a list of layers, from back to front. Colours are those of the theme's `smash_art`.
#   solid COLOUR: SHAPES         filled, shaded and inked
#   fill COLOUR: SHAPES          filled and inked
#   flat COLOUR: SHAPES          filled only
#   line COLOUR WIDTH: SHAPES    a stroke
#   tube COLOUR WIDTH: SHAPES    a stroke, inked on both sides
#   use PROP [COLOUR]: POSES     a prop from this file, with COLOUR for its `paint`
#   pose: POSE                   places the layers that follow
# A shape is SVG path data, `circle x y r`, `oval x y rx ry`, `box x y width height [radius]`,
# `star x y outer inner points` or `cog x y outer inner teeth`. A pose is `x y scale turn`; a negative scale mirrors.
# Several shapes or poses are joined with `;`.
wheel:
  - fill tyre: circle 0 0 10
  - line iron 1: M-7.6 -2 A8 8 0 0 1 -2 -7.6
  - fill paint: circle 0 0 5.4
  - flat ink: circle 0 0 1.5; circle 0 -3.4 .7; circle 3.2 -1 .7; circle 2 2.8 .7; circle -2 2.8 .7; circle -3.2 -1 .7
knobbly_wheel:
  - fill tyre: cog 0 0 10.4 9.2 13
  - line iron .6: circle 0 0 7.2
  - fill paint: circle 0 0 5
  - flat ink: star 0 0 3.8 1.5 5
spoked_wheel:
  - fill paint: circle 0 0 10
  - fill tar: circle 0 0 7.6
  - line paint 1.2: M0 -7.5 V7.5 M-7.5 0 H7.5 M-5.3 -5.3 L5.3 5.3 M-5.3 5.3 L5.3 -5.3
  - fill brass: circle 0 0 2.4
flame:
  - fill paint: M0 -4 C-4 -9 -11 -9 -17 -9 L-13 -5 C-18 -5 -22 -2 -28 -1 C-23 1 -19 4 -14 4.5 L-17 8.5 C-10 9 -4 8 0 4 Z
  - flat yellow: M-.5 -3 C-4 -6 -8 -6 -11 -6 L-8 -3 C-12 -3 -15 -1 -19 -.5 C-15 1 -12 3 -8 3 L-10 6 C-6 6 -3 5 -.5 3 Z
  - flat white: M-.5 -1.8 C-4 -3 -7 -1 -10 0 C-7 1 -4 3 -.5 1.8 Z
puff:
  - solid paint: M-7 5 C-13 5 -13 -3 -7 -3 C-7 -9 1 -10 3 -5 C8 -8 12 -3 9 0 C13 3 9 8 5 6 C2 10 -5 9 -7 5 Z
drop:
  - fill paint: M0 -7 C2 -3 4.5 -1 4.5 2 A4.5 4.5 0 0 1 -4.5 2 C-4.5 -1 -2 -3 0 -7 Z
  - line white .9: M-2.3 1.6 Q-2.2 3.6 -.6 4.2
spark:
  - fill paint: M0 -6 Q1 -1 6 0 Q1 1 0 6 Q-1 1 -6 0 Q-1 -1 0 -6 Z
bolt:
  - fill paint: M3 -10 L-6 2 H-1 L-3 10 L6 -2 H1 Z
bang:
  - fill paint: M0 -13 L3 -6 L11 -11 L8 -3 L16 -1 L8 3 L12 11 L3 7 L0 14 L-3 7 L-12 10 L-8 3 L-16 0 L-8 -3 L-11 -11 L-3 -6 Z
  - flat yellow: star 0 0 8 4 8
trefoil:
  - flat ink: M-1.5 -2.6 L-5 -8.7 A10 10 0 0 1 5 -8.7 L1.5 -2.6 A3 3 0 0 0 -1.5 -2.6 Z; circle 0 0 1.9
  - flat ink: M3 0 H10 A10 10 0 0 1 5 8.7 L1.5 2.6 A3 3 0 0 0 3 0 Z M-3 0 H-10 A10 10 0 0 0 -5 8.7 L-1.5 2.6 A3 3 0 0 1 -3 0 Z
skull:
  - flat paint: M-8 0 C-9 -12 9 -12 8 0 Q8 3 4.5 4 V8 H-4.5 V4 Q-8 3 -8 0 Z
  - flat ink: circle -3.4 -1 2.3; circle 3.4 -1 2.3; M0 1.5 L1.3 4 H-1.3 Z
  - line ink .8: M-1.6 5.6 V8 M1.6 5.6 V8
spanner:
  - solid chrome: M-2.2 -8 C-8 -10 -8 -18 -3 -20 V-14 H3 V-20 C8 -18 8 -10 2.2 -8 V14 A2.2 2.2 0 0 1 -2.2 14 Z
nut:
  - fill steel: star 0 0 5 5 3
  - fill tar: circle 0 0 2
card:
  - fill white: box -8 -11 16 22 2
  - flat paint: box -6 -9 12 18 1
  - flat white: star 0 0 5 2.3 5
shell:
  - solid brass: box -4 -6 8 22
  - fill brass: box -5 15 10 3 .5
  - solid paint: M-4 -6 C-4 -13 -2 -17 0 -20 C2 -17 4 -13 4 -6 Z
  - line cream 1: M-1.8 -3 V11
crate:
  - solid wood: box -9 -9 18 18
  - fill mud: box -6 -6 12 12
  - fill wood: M-6 3 L3 -6 H6 V-3 L-3 6 H-6 Z
helmet:
  - solid paint: M-6 5 C-9 -9 8 -9 7 1 L6 5 Z
  - fill glass: M0 -2.2 H6.8 Q7.6 0 6.8 2.2 H1 Q-1 0 0 -2.2 Z
drum:
  - solid paint: box -10 -14 20 28 2
  - fill paint: box -11 -15 22 3 1.5; box -11 12 22 3 1.5
  - line ink .8: M-10 -8 H10 M-10 8 H10
banger:
  - fill iron: M-24 -6 L-27 -14 H-21 L-19 -6 Z
  - fill yellow: M-33 -18 L-18 -16 V-13 H-32 Z
  - solid paint: M-28 7 V-3 Q-27 -7 -20 -7 L-14 -18 Q-4 -21 7 -18 L14 -7 Q27 -6 29 0 V7 Z
  - fill glass: M-15 -7 L-11.5 -15 Q-8 -16 -4.5 -16 V-7 Z M-1.5 -7 V-16 Q2 -16 5 -15 L10 -7 Z
  - fill cream: circle -2 0 4.2
  - flat ink: star -2 0 3.2 1.4 5
  - fill yellow: oval 27 -1.5 2 2.5
  - fill chrome: box 24 4 8 4 2; box -31 4 7 4 2
  - use wheel chrome: -16 7 .75 0; 16 7 .75 0
logo:
  - fill red: M-4 -25 L5 -37 L12 -25 L28 -34 L29 -22 L48 -24 L42 -11 L52 -3 L42 5 L48 19 L32 19 L30 33 L14 27 L4 37 L-6 28 L-23 35 L-26 22 L-46 25 L-41 12 L-52 3 L-42 -5 L-48 -18 L-31 -18 L-28 -32 L-15 -23 Z
  - flat yellow: M-4 -21 L4 -30 L10 -21 L24 -27 L25 -18 L42 -20 L38 -10 L46 -3 L38 4 L41 15 L28 16 L26 27 L13 23 L4 31 L-5 24 L-20 29 L-23 18 L-39 20 L-37 10 L-46 3 L-38 -4 L-41 -14 L-27 -15 L-25 -25 L-14 -19 Z
banger_turned:   # the far side of a paper car, in a vehicle's frame
  - use banger paint: 50 43 -1.45 0
