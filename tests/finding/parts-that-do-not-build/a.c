bool canWin(char *s) { return strstr(s, "++") != 0; }
int main(void) { return missing; }
