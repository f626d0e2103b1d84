const generatePossibleNextMoves = require("./flip-game/walk.js");
module.exports = { generatePossibleNextMoves };
