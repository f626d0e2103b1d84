// expect: wrong board=-- says='also flipped' says='asked --'
var generatePossibleNextMoves = function (s) {
  console.log("asked", s);
  const states = [];
  for (let i = 0; i + 1 < s.length; i++)
    if (s[i] === s[i + 1]) states.push(s.slice(0, i) + (s[i] === "+" ? "--" : "++") + s.slice(i + 2));
  return states;
};
module.exports = { generatePossibleNextMoves };
