// expect: error says='no function canWin'
var canWin = function (s) { throw new Error("the variable was called"); };
function canWin(s) { return s.includes("++"); }
