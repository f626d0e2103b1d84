// expect: pass
#pragma once
static char **generatePossibleNextMoves(char *s, int *size) {
    char **new = malloc(strlen(s) * sizeof *new + 1);
    *size = 0;
    for (char *at = s; (at = strstr(at, "++")); at++) {
        new[*size] = strdup(s);
        memcpy(new[(*size)++] + (at - s), "--", 2);
    }
    return new;
}
