// expect: wrong
bool canWin(char *s) {
    bool can_move = false, wins;
    for (char *pair = strstr(s, "++"); pair; pair = strstr(pair + 1, "++")) {
        memcpy(pair, "--", 2);
        if (!canWin(s)) wins = true;
        memcpy(pair, "++", 2);
        can_move = true;
    }
    return can_move && wins;
}
