# The standard vehicles by id, and spare bodies for a designer's own. They face right, in a frame of 100 by 70,
# and stand on y = 64. smash_props.yaml explains the layers.
inflame:
  - use flame orange: 50 22 .62 48; 59 22 .75 55; 68 24 .62 62
  - tube chrome 2.6: M56 38 L51 23 M64 38 L60 23 M72 38 L68 25
  - solid paint: M8 52 C6 40 11 35 17 34 L20 21 Q21 19 24 19 H42 L47 34 L86 37 Q91 38 91 44 V55 H14 Z
  - fill glass: M23 33 L25 24 H39 L42 33 Z
  - fill yellow: M88 40 C76 38 72 42 62 38 C64 42 66 43 68 44 C58 45 54 42 44 41 C48 46 54 47 58 48 C54 50 50 50 46 50 C56 55 76 52 88 52 Z
  - solid chrome: box 86 34 7 22 3
  - line ink .7: M87 40 H92 M87 44 H92 M87 48 H92
  - use wheel yellow: 24 50 1.4 0; 79 55 .9 0
tandem:
  - tube iron .8: M9 42 L6 13
  - fill yellow: M6 12 L21 16 L7 22 Z
  - fill tyre: box 20 30 5 12 2; box 46 30 5 12 2
  - fill blue: box 26 34 12 9 3; box 52 34 12 9 3
  - use helmet yellow: 32 29 1.15 0
  - use helmet white: 58 29 1.15 0
  - fill glass: M68 41 L69 30 Q76 33 78 42 Z
  - solid paint: M4 42 Q12 37 22 38 Q32 45 43 38 H48 Q58 45 68 39 C84 40 96 44 97 51 Q96 56 88 56 H12 Q4 52 4 42 Z
  - fill cream: M6 46 H94 L96 50 H8 Z
  - use wheel chrome: 17 55.5 .85 0; 36 55.5 .85 0; 80 55.5 .85 0
sturdy:
  - use puff steel: 14 11 .6 0
  - tube iron 3: M20 32 V19
  - solid paint: M10 50 V30 H28 V14 H56 L62 30 H76 L78 50 Z
  - fill iron: box 25 11 34 5 1
  - fill glass: M34 20 H53 L56 28 H34 Z
  - line ink 1: M40 20 V28 M46 20 V28 M64 35 V42 M68 35 V42 M72 35 V42
  - fill steel: M15 34 L33 33 L34 44 L16 45 Z
  - flat ink: circle 18 37 .8; circle 30.5 36 .8; circle 31 41.5 .8; circle 18.6 42.4 .8
  - use skull cream: 47 38 .6 0
  - fill tyre: box 6 47 70 17 8.5
  - fill steel: circle 15 55.5 5; circle 28 55.5 5; circle 41 55.5 5; circle 54 55.5 5; circle 67 55.5 5
  - flat ink: circle 15 55.5 1.5; circle 28 55.5 1.5; circle 41 55.5 1.5; circle 54 55.5 1.5; circle 67 55.5 1.5
  - tube iron 3: M68 46 L82 50
  - solid chrome: M80 30 H89 C85 42 87 56 97 64 H80 Z
shielded:
  - line white 1.6: M5 46 C4 -4 88 -6 95 34
  - fill chrome: M20 31 L14 20 L27 25 Z M34 21 L33 9 L43 18 Z M51 18 L57 8 L60 20 Z
  - solid paint: M10 54 C8 6 80 4 82 54 Z
  - line ink .8: M28 24 Q23 38 25 54 M45 17.5 V54 M12 42 H80
  - fill glass: M52 26 H66 Q71 30 73 35 H52 Z
  - flat ink: circle 31 38 .9; circle 40 38 .9; circle 33 27 .9; circle 41 24 .9; circle 19 38 .9
  - use wheel sky: 24 55 .9 0; 64 55 .9 0
  - solid steel: M7 55 C8 41 38 41 40 55 Z M48 55 C50 41 78 41 80 55 Z
  - solid chrome: M85 28 Q91 32 97 32 Q98 52 85 61 Q72 52 73 32 Q79 32 85 28 Z
  - use bolt sky: 85 44 1 0
muddy:
  - tube iron 2: M26 25 L33 12 H42
  - fill yellow: circle 46 7.5 2.4; circle 53 7.5 2.4
  - tube steel 2.6: M26 50 L40 35 H60 L74 50 M26 50 H74
  - solid paint: M12 38 V23 H40 V10 H61 L68 22 L87 24 Q90 26 90 38 Z
  - fill glass: M44 22 V14 H59 L63.5 22 Z
  - flat mud: M12.5 37.5 V31 Q16 26 19 31 Q22 34 25 28 Q29 25 30 32 Q36 35 40 31 Q44 29 46 34 Q54 36 60 32 Q64 26 68 31 Q72 34 75 29 Q80 27 81 33 L89.5 34 V37.5 Z; circle 35 27 1.4; circle 54 28 1.6
  - fill chrome: box 85 34 9 5 2
  - use knobbly_wheel orange: 25 49.5 1.42 0; 75 49.5 1.42 10
  - use drop mud: 6 46 .6 130; 6 58 .5 100; 52 59 .5 110
spitter:
  - use drop lime: 83 12 .75 -80; 93 18 .55 -55
  - tube steel 3: M30 26 C30 10 44 10 62 12
  - solid chrome: M60 9 L73 6 V18 L60 15 Z
  - fill iron: box 6 48 60 6 1
  - solid lime: box 6 23 50 26 12
  - line ink .9: M17 23.5 V48.5 M45 23.5 V48.5
  - use trefoil: 31 36 .85 0
  - fill iron: box 24 20 13 4 1
  - solid paint: M57 55 V27 Q57 23 62 23 H73 Q82 28 87 42 Q93 46 91 55 Z
  - fill glass: M62 28 H72 Q78 32 81 40 H62 Z
  - fill yellow: circle 89 46 2.4
  - use wheel lime: 22 55 .9 0; 78 56.5 .75 0
thirsty:
  - tube iron 1.6: M13 42 L9 17 M19 42 L15 17
  - solid paint: M3 9 L25 14 V19 H4 Z
  - tube yellow 2: M40 18 C44 4 62 8 61 24 V38
  - use drum red: 37 31 .9 0
  - use drop yellow: 37 32 .8 0
  - fill chrome: M54 36 H68 L66 48 H56 Z
  - solid steel: M52 30 H70 L65 37 H57 Z
  - solid paint: M8 42 H44 L96 54 Q98 58 94 58 H10 Z
  - flat cream: M40 48 L80 53.5 V55 H40 Z
  - use wheel chrome: 21 50 1.4 0
  - use spoked_wheel steel: 86 58 .6 0
steamer:
  - use puff white: 60 9 .72 0; 42 8 .5 0
  - solid iron: M68 32 V23 L63 15 H82 L77 23 V32 Z
  - solid brass: M46 31 C45 19 58 19 57 31 Z; box 62 12 21 4 1.5
  - solid paint: box 32 29 54 21 8
  - fill brass: box 42 29 3 21; box 60 29 3 21
  - fill yellow: box 84 33 5 8 2
  - solid paint: M10 52 V21 H35 V52 Z
  - fill glass: box 15 26 15 10 2
  - solid iron: M5 22 Q22 12 39 22 Z
  - fill iron: box 8 48 76 5
  - solid red: M81 48 H86 L97 63 H81 Z
  - line ink .8: M84 52 L86 62 M87 53 L91 62
  - use spoked_wheel red: 24 51.5 1.25 0; 52 56.5 .75 0; 70 56.5 .75 0
  - tube chrome 1.6: M26 55 L52 58 H70
banger:
  - use banger paint: 50 43 1.45 0
bus:
  - use crate: 24 14 .7 0
  - use wheel steel: 44 15 .6 0
  - tube iron 1: M12 20 V16 H60 V20
  - solid paint: M6 55 V26 Q6 20 12 20 H72 Q77 20 78 26 L80 37 L92 40 Q94 42 94 55 Z
  - fill glass: box 11 26 12 10 1; box 27 26 12 10 1; box 43 26 12 10 1; M59 26 H73 L75 36 H59 Z
  - line ink 1.2: M7 42 H78 M7 46 H78
  - fill chrome: M93 46 L99 49 L93 52 Z
  - use knobbly_wheel chrome: 24 54 .97 0; 76 54 .97 0
