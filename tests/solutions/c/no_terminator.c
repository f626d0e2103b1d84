// expect: wrong|crash board=++
char **generatePossibleNextMoves(char *s, int *returnSize) {
    size_t n = strlen(s);
    char **states = malloc(n * sizeof *states);
    *returnSize = 0;
    for (size_t i = 0; i + 1 < n; i++)
        if (s[i] == '+' && s[i + 1] == '+') {
            char *state = memcpy(malloc(n + 1), s, n);
            state[i] = state[i + 1] = '-';
            states[(*returnSize)++] = state;
        }
    return states;
}
