bool canWin(char *s) { return strstr(s, "++") != 0; }
// saved in C:\games\
bool canWin2(char *s) { return false; }
