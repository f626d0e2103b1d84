// expect: crash says='in_the_library.c:3'
bool canWin(char *s) {
    return strcpy(malloc(strlen(s)), s)[0] == '+';
}
