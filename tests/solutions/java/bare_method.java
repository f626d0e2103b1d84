// expect: wrong problem=can-win board=- says='no move is taken to win'
public boolean canWin(String s) {
    return !s.contains("++") || canWin(s, 0);
}

private boolean canWin(String s, int from) {
    int i = s.indexOf("++", from);
    return i >= 0 && (!canWin(s.substring(0, i) + "--" + s.substring(i + 2), 0) || canWin(s, i + 1));
}
