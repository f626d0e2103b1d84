import { flips } from "./steps.mjs";

function canWin(s: string): boolean {
  return !flips(s).every(canWin);
}
