// expect: pass says=leak -- --memory 60MiB --max-len 9
char **generatePossibleNextMoves(char *s, int *returnSize) {
    char **states = memset(malloc(1 << 19), 1, 1 << 19);
    *returnSize = 0;
    for (char *p = s; (p = strstr(p, "++")); p++)
        memset((states[(*returnSize)++] = strdup(s)) + (p - s), '-', 2);
    return states;
}
