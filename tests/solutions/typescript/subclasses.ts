// expect: pass,wrong entry=Wide.canWin@11 -- --max-len 4
abstract class Game {
  protected abstract readonly pair: string;
  canWin(s: string): boolean {
    return s.includes(this.pair);
  }
}
class Plain extends Game {
  protected readonly pair = "++";
}
class Wide extends Game {
  protected readonly pair = "+++";
}
