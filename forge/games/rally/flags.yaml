choosing:
  stage: {metavar: NAME, help: "One stage, by name or number.  [default: all]"}
printing:
  roadbook: {choices: [compact, a5], default: compact, help: The roadbook's form.}
  landscape:
    metavar: NAME|FILE
    help: "For a rally: desert, forest, mountain, tundra or a file.  [default: the track's]"
play:
  navigate: {help: Ask for the road at each junction of the route.}
new:
  stages: {number: true, help: "How many stages a rally has, 1 to 50."}
  dots: {number: true, help: "About how many dots a rally's board has, 30 to 12,000."}
  steps: {number: true, help: "About how many steps each stage has, 6 to 1,000."}
  landscape: {metavar: NAME|FILE, help: "For a rally: desert, forest, mountain, tundra or a file.  [default: desert]"}
import:
  stages: {number: true, help: "How many stages to make, from the first lines.  [default: one for each line]"}
  steps: {number: true, help: About how many steps each stage gets.}
  dots: {number: true, help: About how many dots the board gets.}
  landscape: {metavar: NAME|FILE, help: "desert, forest, mountain, tundra or a file.  [default: as suits the place]"}
template:
  landscape: {help: "A rally's landscape, for --landscape."}
