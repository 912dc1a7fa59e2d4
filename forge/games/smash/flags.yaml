choosing:
  circuit: {metavar: NAME, help: "A circuit, or a ring such as 1A,2B,3A,4A.  [default: the first]"}
printing:
  tokens: {choices: [square, round], default: square, help: "Smash tokens: on shared cuts, or apart for a punch."}
new:
  tiles: {number: true, help: "How many tiles a Smash set has, 4 to 16."}
  spaces: {number: true, help: "Make a plain Smash loop with this many spaces, 8 to 200."}
template:
  deck: {help: "Smash's standard pit-stop deck, as YAML, CSV or XLSX."}
  breakdowns: {help: "Its breakdown deck, likewise."}
  vehicles: {help: "Its vehicles, likewise."}
