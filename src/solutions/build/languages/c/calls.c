/* The solution, apart from the driver, whose headers therefore cannot clash with its names. */
#ifndef FLIP_GAME_AS_IT_IS
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#endif

void flip_game_unset(void *flip_game_bools, __SIZE_TYPE__ flip_game_size);
int flip_game_unset_int(void);
void flip_game_truth(_Bool flip_game_wins, _Bool flip_game_is_boolean);
void flip_game_states(char *const *flip_game_all, const int *flip_game_size);

#define main flip_game_own_main
#ifndef FLIP_GAME_ONLY_PRELUDE
#include "flip_game_solution.c"

#define FLIP_GAME_TRUTH(call) flip_game_truth(call, _Generic(call, _Bool: 1, default: 0))
#define FLIP_GAME_STATES(call) flip_game_states(call, flip_game_size)

void flip_game_answer(int flip_game_call, char *flip_game_board, int *flip_game_size) {
    (void)flip_game_call, (void)flip_game_board, (void)flip_game_size;
#include "flip_game_calls.h"
}
#endif
