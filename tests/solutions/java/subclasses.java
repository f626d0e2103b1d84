// expect: pass,pass,wrong entry=Wide.canWin@14 -- --max-len 4
interface Rules {
    String pair();
    default boolean canWin(String s) { return s.contains(pair()); }
}
class Plain implements Rules {
    public String pair() { return "++"; }
}
class Game {
    String pair() { return "++"; }
    boolean canWin(String s) { return s.contains(pair()); }
}
class Games extends ArrayList<Game> { String pair() { return ""; } }
class Wide extends Game {
    @Override String pair() { return "+++"; }
}
