// expect: wrong board=++
class Scan {
  generatePossibleNextMoves(s) {
    return [...s].flatMap((_, i) => (this.isMove(s, i) ? [s.slice(0, i) + "--" + s.slice(i + 2)] : []));
  }
  isMove(s, i) {
    return s.startsWith("++", i);
  }
}
class Solution extends Scan {
  isMove(s, i) {
    return s.startsWith("++-", i);
  }
}
