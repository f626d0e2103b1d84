// expect: error says='typo.js:3' says=SyntaxError
function generatePossibleNextMoves(s) {
  return [;
}
