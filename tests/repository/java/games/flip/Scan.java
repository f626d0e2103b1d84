package games.flip;

import games.Steps;

public class Scan implements Mover {
    public List<String> generatePossibleNextMoves(String s) { return Steps.of(s); }
}
