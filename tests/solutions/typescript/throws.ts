// expect: crash board=++ says='RangeError: no pairs, please' says='throws.ts:7'
interface Unused {
  cells: string;
}

export function generatePossibleNextMoves(s: string): string[] {
  if (s.includes("++")) throw new RangeError("no pairs, please");
  return [];
}
