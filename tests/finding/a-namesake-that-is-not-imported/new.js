const { flips } = require("./lib");

function generatePossibleNextMoves(s) {
  const old = s.includes("+");
  return old ? flips(s) : [];
}
