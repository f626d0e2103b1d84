bool mover_wins(char *row) {
    bool wins = false;
    for (char *pair = row; !wins && (pair = strstr(pair, "++")); pair++) {
        memset(pair, '-', 2);
        wins = !mover_wins(row);
        memset(pair, '+', 2);
    }
    return wins;
}
