/* Usage: program NUMBER. calls.c makes the call with that number. */
#include "flip_game_io.h"

void flip_game_answer(int call, char *board, int *size);

void flip_game_truth(bool wins, bool is_boolean) { flip_game_write_truth(wins, is_boolean); }

void flip_game_states(char *const *all, const int *size) { flip_game_write_array(all, *size); }

int main(int argc, char **argv) {
    char *board;
    while ((board = flip_game_read())) {
        int size = FLIP_GAME_POISON;
        if (flip_game_is_last) {
            flip_game_unmute();
        }
        /* Nothing is freed: the answer may be static, or point into the board. */
        flip_game_answer(atoi(argc > 1 ? argv[1] : "0"), board, &size);
        flip_game_end_line();
    }
    return 0;
}
