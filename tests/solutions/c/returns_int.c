// expect: pass problem=can-win says=truthiness
int canWin(char *s) {
    for (char *p = s; *p; p++) {
        if (p[0] != '+' || p[1] != '+') continue;
        p[0] = p[1] = '-';
        int loses = !canWin(s);
        p[0] = p[1] = '+';
        if (loses) return 7;
    }
    return 0;
}
