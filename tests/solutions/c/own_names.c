// expect: wrong board=++-++
typedef enum { false, true } bool;
static int index, y1;
bool canWin(char *s) {
    for (index = 0; s[index]; index++) if (s[index] == '+' && s[index + 1] == '+') return true;
    return y1;
}
