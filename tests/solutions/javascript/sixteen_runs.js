// expect: wrong problem=can-win -- --max-len 60
function canWin(s) {
  const runs = s.split("-").filter((run) => run.length > 1).slice(0, 16);
  return runs.reduce((sum, run) => sum ^ "001120311033224052233"[run.length], 0) > 0;
}
