// expect: pass,wrong entry=Deep.canWin@11 -- --max-len 4
class Game {
  pair() {
    return "++";
  }
  canWin(s) {
    return s.includes(this.pair());
  }
}
class Plain extends Game {}
class Deep extends Plain {
  pair() {
    return "+++";
  }
}
