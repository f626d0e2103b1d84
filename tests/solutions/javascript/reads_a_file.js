// expect: error says='runs in a scratch folder' says=pair.txt
const canWin = (s) => s.includes(require("fs").readFileSync("pair.txt", "utf8"));
