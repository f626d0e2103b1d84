// expect: wrong board=- says_first='*returnSize was never set' says='too short: -'
char **generate_possible_next_moves(char *s, int *returnSize) {
    if (strlen(s) < 2) {
        printf("too short: %s", s);
        return NULL;
    }
    *returnSize = 0;
    return NULL;
}
