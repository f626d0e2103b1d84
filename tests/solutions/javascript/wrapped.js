// expect: pass problem=can-win entry=canWin@4 omits='left out'
const assert = require("chai").assert;
const cached = (f, known = {}) => (s) => (known[s] ??= f(s));
exports.canWin = cached((s) => ![...s].flatMap((_, i) => (s.startsWith("++", i) ? [s.slice(0, i) + "--" + s.slice(i + 2)] : [])).every(exports.canWin));
describe("canWin", () => assert(exports.canWin("++")));
