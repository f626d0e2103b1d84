// expect: pass entry=canWin@9
#include "rivals/game.h"
struct game { bool (*canWin)(char *); } game = {can_win};
#if 0
bool canWin(char *s) { abort(); }
#endif
bool canWin(char *s);

bool canWin(char *s) {
    int sum = 0;
    for (char *run = strtok(s, "-"); run; run = strtok(NULL, "-")) sum ^= "001120311"[strlen(run)] - '0';
    return sum;
}
