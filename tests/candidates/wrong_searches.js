// Wrong can-win solutions, as a command: node wrong_searches.js NAME. They work on arrays of cells,
// and share no code with wrong_searches.rs or with the gate's models. Each name is a part of the
// hint that it must get, and those that start with "no hint" must get none.
const moves = (c) => [...c.keys()].filter((i) => c[i] && c[i + 1]);
const after = (c, i) => c.map((cell, at) => cell && at !== i && at !== i + 1);
const nexts = (c) => moves(c).map((i) => after(c, i));
const runs = (c) => c.map(Number).join("").split("0").map((run) => run.length);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const isOver = (c) => moves(c).length === 0;
const right = (c) => nexts(c).some((next) => !right(next));
const search = (step) => {
  const self = (c) => step(c, self);
  return self;
};
const winsWithin = (c, depth) => depth > 0 && nexts(c).some((next) => !winsWithin(next, depth - 1));
const lengths = (c) => (isOver(c) ? [0] : [...new Set(nexts(c).flatMap(lengths))].map((n) => n + 1));

const solutions = {
  "`not`": search((c, wins) => nexts(c).some(wins)),
  "every answer is true": (c) => nexts(c).length >= 0,
  "any move": (c) => !isOver(c),
  "taken to win: whoever": (c) => isOver(c) || right(c),
  "4k+1": (c) => (c.every(Boolean) && c.length > 1 ? c.length % 4 !== 1 : right(c)),
  "one winning run": (c) => runs(c).some((len) => right(Array(len).fill(true))),
  "are counted": (c) => runs(c).filter((len) => right(Array(len).fill(true))).length % 2 === 1,
  "parity of a count": (c) => moves(c).length % 2 === 1,
  "the players choose": (c) => (sum(runs(c)) & 2) === 2,
  "runs of 4 and 6": (c) =>
    runs(c).filter((len) => len === 4 || len === 6).length % 2 === 1 ||
    sum(runs(c).map((len) => (len === 2 ? 1 : Math.max(len - 1, 0) >> 1))) % 2 === 1,
  "not only the first": search((c, wins) => !isOver(c) && !wins(nexts(c)[0])),
  "do not delete": search((c, wins) =>
    moves(c).some((i) => !wins([...c.slice(0, i), ...c.slice(i + 2)])),
  ),
  "last pair": search((c, wins) => moves(c.slice(0, -1)).some((i) => !wins(after(c, i)))),
  "first pair": search((c, wins) => moves(c).some((i) => i && !wins(after(c, i)))),
  "never flipped back": search((c, wins) => {
    for (let i = 0; i < c.length; i++) {
      if (!c[i] || !c[i + 1]) continue;
      if (!wins(c.fill(false, i, i + 2))) return true;
      c.fill(true, i, i + 2);
    }
    return false;
  }),
  "only one plus": search((c, wins) => moves(c).some((i) => !wins([...c].fill(false, i, i + 1)))),
  "past the end": search((c, wins) =>
    c.some((cell, i) => cell && c[i + 1].valueOf() && !wins(after(c, i))),
  ),
  "what runs first": (c) => new Map().get(c.join()).wins,
  "the opposite": search((c, wins) => !nexts(c).some(wins)),
  "one is enough": search((c, wins) => !isOver(c) && !nexts(c).some(wins)),
  "no move to win": search((c, wins) => isOver(c) || !nexts(c).every(wins)),
  "at once": (c) => nexts(c).some(isOver),
  "on their turns": (c) => lengths(c).some((n) => n % 2 === 1),
  "no pair flipped": (c) => {
    const isLast = (rest, me) =>
      isOver(rest) ? me : moves(rest).some((i) => isLast([...rest].fill(false, 0, i + 2), !me));
    return nexts(c).some((next) => isLast(next, true));
  },
  "your own bad moves": (c) => nexts(c).some((next) => lengths(next).every((n) => n % 2 === 0)),
  "no hint: one board": (c) => right(c) !== (c.length === 5 && sum(runs(c)) === 4),
  "Search to the end": (c) => winsWithin(c, 3),
  "no hint: a cap on depth": (c) => winsWithin(c, 4),
};

if (process.argv.length === 2) {
  console.log(Object.keys(solutions).join("\n"));
} else {
  const solve = solutions[process.argv[2]];
  for (const line of require("fs").readFileSync(0, "utf8").split("\n").filter(Boolean)) {
    console.log(solve([...JSON.parse(line)].map((cell) => cell === "+")));
  }
}
