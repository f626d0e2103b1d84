// expect: pass entry=canWin@4
import "./rivals/game";
const logged = <T>(f: T): T => f;
const canWin = logged((s: string): boolean => [...s].some((_, i) => s.startsWith("++", i) && !canWin(s.slice(0, i) + "--" + s.slice(i + 2))));
