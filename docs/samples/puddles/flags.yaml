printing:
  stones: {choices: [plain, numbered], default: plain, help: "For Puddles: whether a stone shows its steps to the nest."}
