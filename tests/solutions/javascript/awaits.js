// expect: wrong board=++-++
const [pair, said] = await Promise.resolve(["++", "taken from '+'"]);
function canWin(s) { return this === undefined && said.length === 14 && import.meta !== null && s.includes(pair); }
