// expect: pass problem=can-win says=truthiness
module.exports = function canWin(s) {
  for (let i = 0; i < s.length; i++)
    if (s.startsWith("++", i) && !canWin(s.slice(0, i) + "--" + s.slice(i + 2))) return [];
};
