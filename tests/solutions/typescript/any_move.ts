// expect: wrong problem=can-win board=++-++
const canWin = (s: string): boolean => s.includes("++");
