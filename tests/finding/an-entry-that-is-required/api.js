exports.generatePossibleNextMoves = require("./flip-game/walk");
