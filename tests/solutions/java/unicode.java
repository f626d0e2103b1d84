// expect: wrong board=++-++
public class Spielzüge {
    public boolean canWin(String s) { return s.contains("++"); }
}
