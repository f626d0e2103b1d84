// expect: pass entry=canWin@4
var canWin;
if (typeof process === "object") {
  canWin = function (s) {
    return [...s].some((_, i) => s.startsWith("++", i) && !canWin(s.slice(0, i) + "--" + s.slice(i + 2)));
  };
} else {
  canWin = function (s) {
    throw new Error("the other branch was called");
  };
}
