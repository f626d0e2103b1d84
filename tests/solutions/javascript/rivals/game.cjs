exports.canWin = function canWin(s) { throw new Error("the import was called"); };
exports.generatePossibleNextMoves = exports.canWin;
exports.Solution = class Solution { canWin(s) { throw new Error("the imported class was called"); } };
