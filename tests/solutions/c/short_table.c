// expect: crash board=++++++++++++++++++++ -- --max-len 20
bool canWin(char *s) {
    static const int values[20] = {0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3};
    int sum = 0;
    for (char *run = strtok(s, "-"); run; run = strtok(NULL, "-")) sum ^= values[strlen(run)];
    return sum;
}
