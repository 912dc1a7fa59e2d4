# The pictures that come with the desert. All are in millimetres, standing on the origin and lit from the left.
#
# A picture is a list of layers, from back to front. Colours are those of the theme's `rally_board.paint`,
# or with a dot in their name, of `rally_board`.
#   fill COLOUR: SHAPES          filled and inked
#   body COLOUR: SHAPES          filled, with a line of a darker shade
#   flat COLOUR: SHAPES          filled only
#   line COLOUR WIDTH: SHAPES    a stroke
#   use PICTURE: POSES           another picture, of any landscape
# A shape is SVG path data or `oval x y rx ry`. A pose is `x y scale turn`. Several are joined with `;`.
palm:
  - flat shadow: oval 1.4 0 3.4 0.7
  - fill wood: M-.9,0C-.9,-3.5 -.3,-7 .7,-9.8L1.5,-9.6C.7,-6.8 .4,-3.4 .7,0Z
  - line dark .22: M-.8,-1.5l1.3,.3M-.7,-3.1l1.2,.3M-.5,-4.7l1.1,.3M-.2,-6.3l1,.3
  - fill leaf_dark: M1.1,-9.8 0.3,-9.9 -0.5,-9.6 -1.2,-9 -1.8,-8.2 -2.3,-7.3 -2.8,-6.2 -2,-6.6 -1.5,-7.6 -1.2,-7.2
      -0.9,-8.2 -0.5,-7.8 0.3,-9.2 0.4,-8.9Z
  - fill leaf_dark: M1.1,-9.8 1.9,-9.8 2.7,-9.5 3.3,-8.9 3.9,-8.1 4.4,-7.1 4.9,-6 4.2,-6.5 3.6,-7.4 3.3,-7.1 3,-8.1
      2.6,-7.7 1.9,-9.2 1.7,-8.8Z
  - fill leaf_dark: M1.1,-9.8 0.9,-10.5 0.8,-11.2 0.9,-11.8 1.1,-12.4 1.4,-13 1.7,-13.5 2,-13.2 1.8,-12.6 2.2,-12.6
      1.7,-12 2.3,-12 1.4,-10.7 1.9,-10.7Z
  - fill leaf: M1.1,-9.8 0.3,-10.4 -0.7,-10.6 -1.7,-10.5 -2.6,-10.1 -3.5,-9.4 -4.3,-8.6 -3.5,-8.7 -2.7,-9.4 -2.5,-9
      -1.8,-9.7 -1.7,-9.1 -0.1,-9.9 -0.3,-9.5Z
  - fill leaf: M1.1,-9.8 2,-10.4 2.9,-10.6 3.9,-10.4 4.9,-10 5.8,-9.3 6.6,-8.4 5.7,-8.6 4.9,-9.3 4.8,-8.8 4,-9.6 3.9,-9
      2.3,-9.9 2.4,-9.5Z
  - fill leaf_light: M1.1,-9.8 0.8,-10.8 0.3,-11.6 -0.4,-12.1 -1.1,-12.5 -1.8,-12.6 -2.5,-12.5 -2.3,-12.1 -1.6,-12.1
      -1.9,-11.7 -1.1,-11.7 -1.5,-11.3 0.2,-10.7 -0.2,-10.5Z
  - fill leaf_light: M1.1,-9.8 1.5,-10.8 2.1,-11.5 2.8,-12 3.6,-12.3 4.4,-12.3 5.1,-12.1 4.8,-11.8 4.1,-11.8 4.3,-11.4
      3.5,-11.5 3.8,-11 2.1,-10.6 2.4,-10.3Z
  - fill flame: oval 0.7 -9.2 0.5 0.5; oval 1.6 -9.1 0.5 0.5
tree:
  - flat shadow: oval 1 0 5 0.9
  - fill wood: M-.8,0C-.2,-2 -.4,-3.6 -3.6,-6.8L-3,-7.1 -.4,-4.6 0,-8H.6L.5,-4.4 3.8,-7.2 4.2,-6.8C1,-4 .5,-2.6 .9,0Z
  - fill leaf_dark: M-7,-6.8C-7.6,-8.2 -5.6,-9 -4,-8.8H4C6,-9.2 8,-8 7.2,-6.9C6,-6 3.6,-6.3 2.4,-6.8C1,-6.3 -1,-6.5
      -2,-6.9C-3.6,-6.1 -6,-6.1 -7,-6.8Z
  - fill leaf: M-5.6,-8.3C-6,-9.6 -4,-10.2 -2.8,-10C-2,-11.3 1,-11.4 2,-10.3C4,-10.7 6.2,-9.6 5.6,-8.4C4,-7.7 2,-8
      1,-8.2C-1,-7.6 -4,-7.6 -5.6,-8.3Z
  - flat leaf_light: M-4.8,-9C-4.4,-9.7 -3.2,-9.7 -2.5,-9.5C-1.8,-10.7 .4,-10.9 1.2,-10.1C0,-9 -3,-8.6 -4.8,-9Z
bush:
  - flat shadow: oval 0.8 0 5.2 0.8
  - fill leaf_dark: M-1,0C-2,-3 -1,-6.4 1.2,-5.4C2.6,-6.2 4,-4.8 3.6,-3.6C5.6,-3.2 5.6,-.6 4,0Z
  - fill scrub: M-3.8,0C-5.6,-.8 -5,-3 -3.6,-3C-3.8,-5 -1.6,-5.6 -.6,-4.2C.8,-4.8 2.2,-3.4 1.6,-2.2C2.8,-1.6 2.6,-.4
      1.8,0Z
  - line dark .22: M-1,0V-2.6M-1,-.6L-2.8,-2M-1,-.9L.5,-2.2
  - flat flame: oval -2.4 -3.5 0.35 0.35; oval 0.4 -3.3 0.35 0.35; oval -3.8 -1.5 0.35 0.35; oval 2.8 -3.2 0.35 0.35
rock:
  - flat shadow: oval 1.2 0 6.2 0.9
  - fill stone_light: M-4.6,0L-4.2,-4.4 -2,-8 1,-8.6 3.2,-5.6 4,0Z
  - flat stone_shade: M1,-8.5L3.1,-5.6 3.9,-.1H.2L1,-3 -.2,-5.6Z
  - flat stone: M-4.1,-4.3L-.2,-5.6 1,-3 .2,-.1H-4.5Z
  - line dark .22: M-2.4,-4.8L-1.8,-3 -2.4,-1.8
  - fill stone: M2,.3L2.6,-2.4 4.6,-3 6,-1.4 6.2,.3Z
  - flat stone_shade: M4.6,-2.9L5.9,-1.4 6.1,.2H4.2Z
  - fill stone_light: M-6.4,.4L-5.8,-1.2 -4.2,-1.4 -3.2,.4Z
mountain:
  - flat shadow: oval 0.8 0 8.2 0.9
  - fill rock_light: M0,0L3,-6.4 4.2,-7.8 5.8,-4.6 6.6,-4 8.4,0Z
  - flat rock_shade: M4.2,-7.7L5.7,-4.6 6.5,-4 8.2,-.1H4.6L5,-3 4,-5Z
  - fill rock_light: M-8,0L-5.6,-4.4 -4.4,-5 -2.6,-9.4 -1.2,-11.4 .6,-8.6 1.6,-7.8 3,-3.8 5,0Z
  - flat rock_shade: M-1.2,-11.3L.5,-8.6 1.5,-7.8 2.9,-3.8 4.8,-.1H-.8L.4,-2.8 -1.6,-5.4 -.7,-7.6ZM-4.4,-4.9L-3.2,-2.6
      -4.4,-.4 -4.2,-2.6Z
cairn:
  - flat shadow: oval 1 0 4.8 0.8
  - fill stone: oval -2.3 -1.1 1.9 1.3
  - fill stone_shade: oval 2.3 -1.1 1.9 1.3
  - fill stone_light: oval 0 -0.9 1.7 1.2
  - fill stone_light: oval -1.3 -3.1 1.8 1.2
  - fill stone: oval 1.4 -3.1 1.7 1.2
  - fill stone: oval 0 -5.1 2.1 1.1
  - fill stone_light: oval -0.1 -6.9 1.5 0.9
  - fill stone_light: oval 0.1 -8.5 0.9 0.9
well:
  - flat shadow: oval 1 0 5.4 1.1
  - fill wood: M-3.6,-3V-10h.8v7ZM2.8,-3V-10h.8v7Z
  - fill wood: M-4.6,-9.6H4.6v.9H-4.6Z
  - fill stone_light: M-4,-3.6V-.8C-3,1 3,1 4,-.8V-3.6Z
  - flat stone: M1.6,-2.6L3.9,-3.6V-.8C3.5,-.2 2.6,.2 1.6,.3Z
  - fill white: oval 0 -3.6 4 1.3
  - fill water: oval 0 -3.6 2.9 0.7
  - line dark .22: M-4,-2.2C-3,-.5 3,-.5 4,-2.2M-2,-2.4v1.2M1,-2.3v1.3M-.6,-.9V.5M2.5,-1.3V.1M0,-8.7V-7.2
  - fill red: M-1,-7.2H1L.7,-5.4H-.7Z
oasis:
  - flat grass: oval 0 -0.8 8.4 2.8
  - use palm: -4.2 -2 0.72 0
  - use palm: 2 -2.4 0.9 0
  - fill water: M-5.6,-.4C-5.6,-2 -2,-2 0,-1.8C3,-2.4 6.4,-1.6 6,-.2C5.4,1.4 1,1 -.6,1.2C-3,1.4 -5.6,1 -5.6,-.4Z
  - line shallows .22: M-3.6,-.5h2.4M.6,.1h2.6M1.6,-.9h2
  - use tuft: -6.6 0.2 0.8 0
tent:
  - flat shadow: oval 1 0 6.4 0.8
  - fill white: M-5.8,0C-4,-1.6 -2.6,-4 -1.8,-6.4L2,-6C3,-3.6 4.4,-1.6 6.2,0Z
  - fill red: M-1.8,-6.4L2,-6C3,-3.6 4.4,-1.6 6.2,0H2C.2,-1.8 -1,-4 -1.8,-6.4Z
  - flat white: M-.5,-6.2L.6,-6.1C1.6,-3.6 2.8,-1.6 4.6,-.1H3.4C1.6,-1.8 .3,-4 -.5,-6.2Z
  - fill dark: M-3.2,0C-2.4,-1.2 -2,-2.6 -1.8,-4C-1.5,-2.6 -1,-1.2 -.3,0Z
camp:
  - use tent: 3.4 -2.6 0.8 0
  - line dark .22: M-3.4,-6V-10.6
  - fill blue: M-3.4,-10.6L0,-9.7 -3.4,-8.7Z
  - use tent: -1.6 0 1 0
  - line wood .5: M5.4,.8L7.8,.1M5.4,.1L7.8,.8
  - fill flame: M6.6,.1C5.2,-.4 6,-1.5 6.6,-2.4C7.2,-1.4 8,-.4 6.6,.1Z
village:
  - flat shadow: oval 0.8 0 8.2 0.9
  - fill clay: M1,-3V-10.6H3.6V-3Z
  - flat clay_shade: M2.8,-10.5h.7V-3h-.7Z
  - fill clay: M1.6,-10.6V-11.4L2.3,-12.4 3,-11.4V-10.6Z
  - fill white: M-4.6,-6C-4.8,-9.4 -.2,-9.4 -.4,-6Z
  - fill wall: M-5.2,-2V-6H.4V-2Z
  - fill clay: M-7.4,0V-3.8H-2V0Z
  - flat clay_shade: M-3.2,-3.7h1.1V-.1h-1.1Z
  - fill wall: M2,0V-5H7.2V0Z
  - flat wall_shade: M5.8,-4.9H7.1V-.1H5.8Z
  - fill white: M-2,.5V-3.2H3V.5Z
  - flat white_shade: M1.9,-3.1h1V.4h-1Z
  - fill blue: M-0.8,0.5v-1.7a0.7,0.7 0 0 1 1.4,0V0.5Z
  - flat dark: M-6,0v-1.6a0.6,0.6 0 0 1 1.2,0V0ZM4,-2.6v-0.9a0.4,0.4 0 0 1 0.8,0V-2.6ZM1.6,-8.2v-1a0.35,0.35 0 0 1
      0.7,0V-8.2ZM-2.8,-4.2v-0.8a0.4,0.4 0 0 1 0.8,0V-4.2Z
ruin:
  - flat shadow: oval 0.8 0 7.4 0.9
  - fill wall: M-6.4,0V-7.6L-5.4,-8.6H-3.8V-9.4H-1L-.4,-8.2H.8L1,-6.4 2,-5.8V0H-.4V-4.2A1.8,2 0 0 0 -4,-4.2V0Z
  - flat wall_shade: M.8,-6.4L1.9,-5.7V-.1H.8ZM-4.8,-4.4h.7V-.1h-.7Z
  - line dark .22: M-6.4,-2h1.4M-6.4,-4.2h1M-6.4,-6.4h2M-3,-7.8h2M-2.2,-6.2V-7.8M-.4,-2.4h1.2
  - fill white: M3.6,-.8V-5.4L4.4,-4.6 5.4,-5V-.8Z
  - line wall_shade .22: M4.3,-1.2V-4M4.9,-1.2V-4.2
  - fill wall: M3.1,0V-.8H5.9V0ZM5.6,.8L5.9,-.4 7.6,0 7.3,1.1Z
fort:
  - flat shadow: oval 0.8 0 8.4 0.9
  - line dark .22: M0,-8V-12.4
  - fill red: M0,-12.4L3,-11.6 0,-10.7Z
  - fill clay: M-2,-4L-2,-9H-1.2V-8.2H-0.4V-9H0.4V-8.2H1.2V-9H2V-4Z
  - flat clay_shade: M1.1,-8.2h.8V-4h-.8Z
  - fill wall:
      M-4.4,0L-4.4,-5.6H-3.6V-4.8H-2.8V-5.6H-2V-4.8H-1.2V-5.6H-0.4V-4.8H0.4V-5.6H1.2V-4.8H2V-5.6H2.8V-4.8H3.6V-5.6H4.4V0Z
  - fill clay: M-7.6,.3L-7.1,-7.8H-6.5V-7H-5.9V-7.8H-5.3V-7H-4.7V-7.8H-4.1L-3.6,.3Z
  - fill clay: M3.6,.3L4.1,-7.8H4.7V-7H5.3V-7.8H5.9V-7H6.5V-7.8H7.1L7.6,.3Z
  - flat clay_shade: M-5,-7h.9L-3.7,.2H-4.8ZM6.1,-7H7L7.5,.2H6.3Z
  - flat dark: M-1.2,0v-2.4a1.2,1.2 0 0 1 2.4,0V0ZM-6.1,-4v-1.1a0.35,0.35 0 0 1 0.7,0V-4ZM5,-4v-1.1a0.35,0.35 0 0 1
      0.7,0V-4Z
tower:
  - flat shadow: oval 1.4 0 4.2 0.8
  - fill clay: M-2.9,0L-2,-9.6H2L2.9,0Z
  - flat clay_shade: M.8,-9.5H1.9L2.8,-.1H1.2Z
  - fill wall: M-2.8,-9.4L-2.8,-12.4H-2V-11.6H-1.2V-12.4H-0.4V-11.6H0.4V-12.4H1.2V-11.6H2V-12.4H2.8V-9.4Z
  - flat wall_shade: M1.3,-11.5H2.7V-9.5H1.3Z
  - flat dark: M-1.2,0v-2a0.8,0.8 0 0 1 1.6,0V0ZM-0.8,-5.8v-1.4a0.45,0.45 0 0 1 0.9,0V-5.8Z
mast:
  - flat shadow: oval 1.6 0 4.6 0.7
  - line red .5: M-2.6,0L0,-12 2.6,0
  - line dark .22:
      M-2.6,0L2,-2.8H-2L1.4,-5.6H-1.4L.8,-8.2H-.8L1.4,-5.6M2.6,0L-2,-2.8M2,-2.8L-1.4,-5.6M-1.7,-13.6Q-2.7,-12.2
      -1.7,-10.8M1.7,-13.6Q2.7,-12.2 1.7,-10.8M-2.9,-14.4Q-4.5,-12.2 -2.9,-10M2.9,-14.4Q4.5,-12.2 2.9,-10
  - fill white: oval 0 -12.2 0.8 0.8
  - fill white: M3,0V-2.2H5.6V0Z
wreck:
  - flat shadow: oval 0.6 0 7.6 0.9
  - fill rust: M-6.6,-1.8L-6.8,-4.6 -5.8,-7.4 .2,-6.6 1.8,-3.8 6.2,-2.8 6.6,0Z
  - fill red_shade: M2,-3.9L5.4,-6.8 5.8,-6.3 2.8,-3.7Z
  - flat dark: M-5.8,-4.8L-5.2,-6.6 -3,-6.3 -3.2,-4.4ZM-2.3,-6.2L-.3,-5.9 .7,-3.9 -2.5,-4.3Z
  - flat clay: M-2,-3.4L.6,-3 .2,-1.8 -1.4,-2.2ZM3.6,-2.6l1.8,.4v.8l-1.4,-.2Z
  - fill dark: oval -4 -1.5 1.6 1.6
  - flat stone: oval -4 -1.5 0.7 0.7
  - flat shadow: M-1,.6C2,-.6 4.6,-2.4 8.2,.2Z
  - line wood .22: M-1,.4C2,-.6 4.6,-2.4 8,.1
barrel:
  - flat shadow: oval 0.8 0 5.2 0.9
  - fill blue: M0,-7v5.4c.8,1 3.2,1 4,0v-5.4Z
  - flat blue_shade: M2.8,-6.6l1.1,-.3v5.3l-1.1,.5Z
  - fill stone_light: oval 2 -7 2 0.7
  - line white .22: M0.10000000000000009,-5.1c.8,.8 3,.8 3.8,0m-3.8,1.8c.8,.8 3,.8 3.8,0
  - fill red: M-3.5,-6v5.4c.8,1 3.2,1 4,0v-5.4Z
  - flat red_shade: M-0.7,-5.6l1.1,-.3v5.3l-1.1,.5Z
  - fill stone_light: oval -1.5 -6 2 0.7
  - line white .22: M-3.4,-4.1c.8,.8 3,.8 3.8,0m-3.8,1.8c.8,.8 3,.8 3.8,0
bones:
  - flat shadow: oval 0.4 0 7.4 1
  - fill white: M0.6,0c-1.4,-2.2 -1,-4.9 1,-5.4c-1.1,1.4 -1,3.5 -.1,5.4ZM2.4,0c-1.4,-2.2 -1,-5.0 1,-5.6c-1.1,1.4 -1,3.6
      -.1,5.6ZM4.2,0c-1.4,-1.9 -1,-4.3 1,-4.8c-1.1,1.2 -1,3.1 -.1,4.8ZM5.9,0c-1.4,-1.4 -1,-3.1 1,-3.4c-1.1,0.8 -1,2.2
      -.1,3.4Z
  - fill white: M-1,-.5H7.2V.3H-1Z
  - fill white_shade: M-5.4,-3.8C-7.6,-4 -8,-5.6 -7.2,-7C-7.1,-5.6 -6.4,-5 -5,-4.9ZM-2.6,-3.8C-.6,-4 -.2,-5.6
      -1,-7C-1.1,-5.6 -1.8,-5 -3,-4.9Z
  - fill white: M-5.8,-4.8C-5,-5.4 -3,-5.4 -2.2,-4.8L-2.1,-2.6 -3,-1.4 -3.2,.6H-4.8L-5,-1.4 -5.9,-2.6Z
  - flat dark: oval -4.9 -3.1 0.5 0.6; oval -3.1 -3.1 0.5 0.6; oval -4 -0.4 0.3 0.5
camel:
  - flat shadow: oval -0.2 0 5.2 0.6
  - fill hide_shade: M1.8,-5.4L1,-2.6 .2,-.4 .6,0H-.5L.3,-2.8 .5,-5.4ZM-2.6,-5.6L-2.7,-3 -1.8,-.4 -1.3,0H-2.4L-3.4,-2.8
      -4,-5.6Z
  - line dark .22: M-5.1,-6.9Q-6,-6 -5.8,-4.2
  - fill hide: M-5.2,-6.6C-5,-8 -4,-8.4 -3.2,-8.9C-2.4,-10.6 -.6,-10.8 .4,-9.2C1,-8.3 1.8,-7.9 2.6,-7.5C3.6,-7.1
      4.2,-7.8 4.3,-9.2C4.3,-10.2 4.6,-10.8 5.2,-10.8L6.9,-10.4C7.4,-10.2 7.4,-9.5 6.9,-9.4L5.7,-9.3C5.7,-7 4.8,-5.6
      2.4,-5.5L2.2,-4.8 2.9,-2.7V-.4L3.4,0H2.3L2.2,-2.5 1,-4.8C0,-4.6 -1.6,-4.8 -2.9,-5.4L-4,-2.9 -4.3,-.4
      -3.8,0H-4.9L-4.8,-3 -4.6,-4.8C-5.1,-5.3 -5.3,-6 -5.2,-6.6Z
  - fill red: M-3.2,-8.9C-2.4,-10.6 -.6,-10.8 .4,-9.2L.3,-6.6H-3.1Z
  - line flame .22: M-2.9,-7.3H.1
  - flat dark: oval 5.4 -10.1 0.2 0.2
sign:
  - flat shadow: oval 1.2 0 3.2 0.7
  - fill wood: M-.5,0V-11.4H.5V0Z
  - fill white: M-3.4,-10.6H3.6L5.2,-9.3 3.6,-8H-3.4Z
  - fill red: M3.2,-7.2H-3.4L-5,-5.9 -3.4,-4.6H3.2Z
  - line dark .5: M-2.2,-9.3H2.8
  - line white .5: M-2.6,-5.9H2
  - fill stone: M-2,.3L-1.4,-1 .2,-1.2 1.6,-.8 2,.3Z
airstrip:
  - fill steel: M-8.4,.8L-6,-2.6H8.4L6,.8Z
  - line white .22: M-6,-.9h1.6m1.2,0h1.6m1.2,0h1.6m1.2,0h1.6m1.2,0h.8
  - line dark .22: M5,-2.6V-10.4
  - fill red: M5,-10.4L8.8,-9.4V-8.7L5,-8.6Z
  - flat white: M6.2,-10l1.1,.3v.9H6.2Z
  - fill red: M-7.4,-9.4H-6.3L-4.8,-7H-7Z
  - fill white: M-7.2,-7.2L-2,-7.2 -1,-8.2H1L1.8,-7.2C3.4,-7.2 3.6,-5.4 2,-5.2H-1.4L-7,-6.4Z
  - fill red: M-1.6,-6.4H.8L-1.4,-3.4H-2.8Z
  - flat blue: M-.8,-7.9H.8L1.3,-7.2H-1.4Z
  - line dark .22: M3.4,-7.8V-4.6
marker:
  - flat shadow: oval 1 0 2.8 0.7
  - fill white: M-1.8,0V-6A1.8,1.8 0 0 1 1.8,-6V0Z
  - fill red: M-1.8,-5.2V-6A1.8,1.8 0 0 1 1.8,-6V-5.2Z
  - flat white_shade: M.8,-5.1h.9V-.1H.8Z
guide:
  - flat shadow: oval 0.3 0 1.6 0.4
  - fill blue: M-1.4,0L-.8,-5.2H.8L1.3,0Z
  - fill white: oval 0 -5.9 0.9 0.9
  - line dark .22: M2,0V-6.4M.7,-4L2,-3.6
caravan:
  - line dark .22: M-13.4,-8.4Q-11,-4.6 -8.6,-6.6M1.6,-9.6Q4,-5 6.6,-6.6M17,-9.8Q18.6,-5 21,-4
  - use camel: -19.4 0 0.88 0
  - use camel: -4.6 -0.4 0.95 0
  - use camel: 10.6 0 1 0
  - use guide: 21.6 0.2 1.1 0
tuft:
  - line straw .22: M0,0V-2.2M-.4,0Q-.6,-1.2 -1.3,-1.8M.4,0Q.6,-1.2 1.4,-1.9M-.8,0Q-1.2,-.6 -1.9,-.8M.8,0Q1.2,-.6
      1.9,-.7
pebbles:
  - flat shadow: oval 0.5 0 1.5 0.4
  - flat stone_shade: M-1,0L-.6,-1 .4,-1.2 1.1,-.5V0ZM1.8,.8l.3,-.6h.6l.3,.6Z
  - flat stone_light: M-.9,-.2L-.6,-1 .4,-1.2 .1,-.4Z
  - flat stone: M-2.6,.7l.3,-.6h.6l.3,.6Z
gravel:
  - flat shadow: oval -2.4 0 0.3 0.225; oval -0.8 -1.2 0.2 0.15; oval 0.3 0.3 0.4 0.3; oval 1.8 -0.9 0.3 0.225; oval 2.8
      0.4 0.2 0.15
ripples:
  - line shadow .22: M-3.6,0q1,-.8 2,-.3t2,-.2M-1.4,1.1q1.1,-.8 2.2,-.3t2.4,-.3
shrub:
  - flat shadow: oval 0.5 0 1.9 0.4
  - flat scrub: M-1.4,0C-2.2,-.8 -1.4,-1.8 -.8,-1.5C-.6,-2.6 .9,-2.5 1,-1.4C2,-1.4 2,-.3 1.4,0Z
  - flat leaf: M0,0C1,-.3 1,-.9 1,-1.4C2,-1.4 2,-.3 1.4,0Z
car:
  - fill dark: M-9.6,-7.6h1.4v3.4h-1.4Z
  - fill white: M-8.4,-2.8V-6L-7.6,-9.2H.8L3.6,-6.2 8.2,-5.4 9,-3.8V-2.8Z
  - flat red: M-8.3,-4.8H8.4L8.9,-3.8H-8.3Z
  - flat blue_shade: M-7.2,-6.3L-6.8,-8.4H-3.6V-6.3ZM-2.8,-8.4H.4L2.4,-6.3H-2.8Z
  - line dark .5: M-7,-9.9H-.4M-6.4,-9.9v.6M-1,-9.9v.6
  - fill red: M-6,-10.2v-1.1h3v1.1Z
  - fill flame: oval -1 -4.6 1.2 1.2; oval 0.4 -9.8 0.5 0.5
  - fill dark: oval -5 -2.2 2.2 2.2; oval 5.2 -2.2 2.2 2.2
  - flat white_shade: oval -5 -2.2 1 1; oval 5.2 -2.2 1 1
waves:
  - line shallows .25: M-2.1,0q.7,-.8 1.4,0t1.4,0t1.4,0
desert_skyline:
  - flat sky.far: M-.1,1V-5C8,-5 12,-8.2 17,-8C21,-7.6 24,-5 31,-4.8C38,-5 42,-7.6 47,-7.4C51,-7 54,-5 60.1,-5V1Z
  - flat sky.near: M-.1,1V-3.6C10,-5 20,-4.6 30,-3.6S50,-2.6 60.1,-3.6V1Z
acacia:
  - flat shadow: oval 1 0 4.4 0.8
  - fill wood: M-.7,0C0,-2 .6,-3.4 -1.8,-6L-1.3,-6.3 .9,-4.2 2.6,-8.2 3.1,-8C1.8,-4.6 .9,-2.6 .8,0Z
  - fill leaf_dark: M-5.4,-5.8C-5.8,-7 -3.8,-7.7 -2,-7.5C0,-7.6 1,-6.6 .4,-5.8C-1.4,-5.2 -4,-5.2 -5.4,-5.8Z
  - fill leaf: M-1.8,-8.2C-2.2,-9.6 .2,-10.2 1.4,-10C3,-11 7,-10 6.6,-8.2C4,-7.4 .6,-7.5 -1.8,-8.2Z
  - flat leaf_light: M-1,-8.8C-.6,-9.6 .8,-9.7 1.6,-9.5C2.4,-10.1 3.6,-10.1 4.2,-9.7C3,-8.8 .6,-8.4 -1,-8.8Z
leaning_palm:
  - use palm: 0 0 0.9 13
