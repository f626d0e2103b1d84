// saved in C:\games\
bool canWin(char *s) {
    return false;
}
