/* FLIP_GAME_CALL calls the entry, and FLIP_GAME_CAN_WIN says which problem it solves. */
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

static void flip_game_answer(char *flip_game_board, int *flip_game_size);

int main(void) {
    char *board;
    while ((board = flip_game_read())) {
        int size = FLIP_GAME_POISON;
        if (flip_game_is_last) {
            flip_game_unmute();
        }
        /* Nothing is freed: the answer may be static, or point into the board. */
        flip_game_answer(board, &size);
        flip_game_end_line();
    }
    return 0;
}

#define main flip_game_own_main
#include "flip_game_solution.c"

#define FLIP_GAME_CHARS flip_game_board
#define FLIP_GAME_SIZE flip_game_size

static void flip_game_answer(char *flip_game_board, int *flip_game_size) {
#if !defined(FLIP_GAME_CALL)
    (void)flip_game_board, (void)flip_game_size;
#elif FLIP_GAME_CAN_WIN
    (void)flip_game_size;
    flip_game_write_truth(FLIP_GAME_CALL, _Generic(FLIP_GAME_CALL, bool: true, default: false));
#else
    char *const *flip_game_states = FLIP_GAME_CALL;
    flip_game_write_array(flip_game_states, *flip_game_size);
#endif
}
