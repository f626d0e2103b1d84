// expect: error says='typo.c:3:'
char **generatePossibleNextMoves(char *s, int *returnSize) {
    return states;
}
