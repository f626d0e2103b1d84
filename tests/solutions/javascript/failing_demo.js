// expect: pass problem=can-win says='the file does not load whole: the top level from line 5 on was left out, since that line fails with ReferenceError'
function canWin(s) {
  return [...s].some((_, i) => s.startsWith("++", i) && !canWin(s.slice(0, i) + "--" + s.slice(i + 2)));
}
console.log(canWin(readline()));
