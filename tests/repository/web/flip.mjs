import { flips } from "./steps.mjs";

export const generatePossibleNextMoves = (s) => flips(s);
