// expect: pass
import assert from "node:assert";

export default class Game {
  calls = 0;
  flips(s) {
    assert.equal(this.calls++, 0);
    return [...s].flatMap((_, i) => (s.startsWith("++", i) ? [s.slice(0, i) + "--" + s.slice(i + 2)] : []));
  }
}
