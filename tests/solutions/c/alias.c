// expect: wrong board=++-++
typedef char *string;
bool canWin(string s) { return strstr(s, "++"); }
