// expect: pass
/* No includes, strdup, a main, writes to its input, and NULL for no moves. */
char** generatePossibleNextMoves(char* s, int* returnSize) {
    char** states = NULL;
    *returnSize = 0;
    for (char* p = s; *p; p++) {
        if (p[0] != '+' || p[1] != '+') continue;
        states = realloc(states, (*returnSize + 1) * sizeof *states);
        p[0] = p[1] = '-';
        printf("%s\n", s);
        states[(*returnSize)++] = strdup(s);
        p[0] = p[1] = '+';
    }
    return states;
}

int main(void) { return 1; }
