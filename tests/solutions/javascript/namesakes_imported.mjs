// expect: pass entry=canWin@5
import { canWin, Solution } from "./rivals/game.cjs";
export default {
  flips: (s) => [...s].flatMap((_, i) => (s.startsWith("++", i) ? [s.slice(0, i) + "--" + s.slice(i + 2)] : [])),
  canWin(s) { return this.flips(s).some((next) => !this.canWin(next)); },
};
