// expect: wrong
bool canWin(char *s) {
    int tried[2], wins, *unused;
    for (char *pair = strstr(s, "++"); pair; pair = strstr(pair + 1, "++")) {
        memcpy(pair, "--", 2);
        if (!canWin(s)) wins = 1;
        memcpy(pair, "++", 2);
    }
    return wins == 1;
}
