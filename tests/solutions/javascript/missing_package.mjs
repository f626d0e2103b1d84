// expect: error says='missing_package.mjs' says=not-installed
import { pair } from "not-installed";
export const canWin = (s) => s.includes(pair);
