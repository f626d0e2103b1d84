// expect: error says='undefined.c:3' says=search
bool search(char *s);
bool canWin(char *s) { return search(s); }
