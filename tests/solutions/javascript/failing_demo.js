// expect: pass problem=can-win says='only the demo on line 5'
function canWin(s) {
  return [...s].some((_, i) => s.startsWith("++", i) && !canWin(s.slice(0, i) + "--" + s.slice(i + 2)));
}
console.log(canWin(readline()));
