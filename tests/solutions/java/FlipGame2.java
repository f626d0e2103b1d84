// expect: wrong problem=can-win entry=Game.firstWins@6 -- --entry firstWins
import org.junit.Test;

class Game {
    public List<String> step(String s) { return IntStream.range(0, s.length()).filter(i -> s.startsWith("++", i)).mapToObj(i -> s.substring(0, i) + "--" + s.substring(i + 2)).collect(Collectors.toList()); }
    public boolean firstWins(String s) { return !step(s).isEmpty(); }

    @Test
    public void canWin() { assert firstWins("++"); }
}
