// expect: wrong says='32-bit shift' says='flipping the pair at' -- --max-len 40
function canWin(s) {
  const mask = [...s].reduce((bits, cell, at) => bits | ((cell === "+" && at < 32) << at), 0);
  const runs = (mask >>> 0).toString(2).split("0");
  return runs.reduce((sum, run) => sum ^ "001120311033224052233"[run.length], 0) > 0;
}
