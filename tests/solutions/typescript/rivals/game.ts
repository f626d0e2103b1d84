export function generatePossibleNextMoves(s: string): string[] { throw new Error("the import was called"); }
export const canWin = (s: string): boolean => { throw new Error("the import was called"); };
export class Solution {
  canWin(s: string): boolean { throw new Error("the imported class was called"); }
}
