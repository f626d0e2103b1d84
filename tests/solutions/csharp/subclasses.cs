// expect: pass,wrong entry=Games.Wide.CanWin@7 -- --max-len 4
namespace Games;
class Game {
    protected virtual string Pair => "++";
    public bool CanWin(string s) => s.Contains(Pair);
}
class Wide : Game {
    protected override string Pair => "+++";
}
