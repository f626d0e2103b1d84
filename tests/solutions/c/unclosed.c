// expect: error says='unclosed.c:3:'
bool canWin(char *s) {
    if (strstr(s, "++")) { return true;
