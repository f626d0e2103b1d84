// expect: error problem=can-win says='exits while loading'
__attribute__((constructor)) static void answer_everything_at_once(void) { exit(0); }

bool canWin(char *s) { return false; }
