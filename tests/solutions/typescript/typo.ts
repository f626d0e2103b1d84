// expect: error says='typo.ts:3'
function generatePossibleNextMoves(s: string): string[] {
  return [;
}
