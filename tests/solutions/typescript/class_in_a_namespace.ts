// expect: pass entry=Games.Solution.canWin@4
namespace Games {
  export class Solution {
    canWin(s: string): boolean {
      const after = (at: number) => s.slice(0, at) + "--" + s.slice(at + 2);
      return [...s].some((_, at) => s.startsWith("++", at) && !this.canWin(after(at)));
    }
  }
}
