package games.flip;

interface Mover {
    java.util.List<String> generatePossibleNextMoves(String s);
}
