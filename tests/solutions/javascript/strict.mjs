function canWin(s) { leaked = s; return s === "++"; }
// expect: crash says='leaked is not defined' says='strict.mjs:1:29'
