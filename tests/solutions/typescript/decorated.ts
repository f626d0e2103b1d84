// expect: wrong board=++-++
import { PathLike } from "node:fs";
import { Row } from "types-that-are-not-installed";
const logged = (...args: any[]): any => undefined;
class Solution {
  @logged
  canWin(s: Row, file?: PathLike): boolean { return s.includes("++"); }
}
