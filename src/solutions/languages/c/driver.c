/* Usage: program NUMBER. flip_game_calls.h makes the call with that number. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>

#include "flip_game_io.h"

static void flip_game_answer(int flip_game_call, char *flip_game_board, int *flip_game_size);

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

#define main flip_game_own_main
#include "flip_game_solution.c"

#define FLIP_GAME_CHARS flip_game_board
#define FLIP_GAME_CALL(callee) callee(flip_game_board)
#define FLIP_GAME_SIZE flip_game_size
#define FLIP_GAME_TRUTH(call) flip_game_write_truth(call, _Generic(call, bool: true, default: false))
#define FLIP_GAME_STATES(call) \
    (flip_game_states = call, flip_game_write_array(flip_game_states, *flip_game_size))

static void flip_game_answer(int flip_game_call, char *flip_game_board, int *flip_game_size) {
    char *const *flip_game_states = NULL;
    (void)flip_game_call, (void)flip_game_board, (void)flip_game_size, (void)flip_game_states;
#include "flip_game_calls.h"
}
