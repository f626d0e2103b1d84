// Usage: program NUMBER. flip_game_calls.h makes the call with that number.
#ifdef FLIP_GAME_EVERY_HEADER
#include <bits/stdc++.h>
#endif
#include <algorithm>
#include <iostream>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "flip_game_io.h"

typedef int flip_game_number;
static void flip_game_answer(flip_game_number flip_game_call, std::string &board);

namespace flip_game_driver {

int size;

template <class States> void write_states(const States &states) {
    if constexpr (std::is_pointer_v<States>) {
        flip_game_write_array(states, size);
    } else {
        const char *separator = "";
        fputc('[', flip_game_answers);
        for (const std::string_view state : states) {
            fputs(separator, flip_game_answers);
            flip_game_write_string(state.data(), state.size());
            separator = ",";
        }
        fputc(']', flip_game_answers);
    }
}

template <class Truth> void write_truth(const Truth &truth) {
    flip_game_write_truth(static_cast<bool>(truth), std::is_same_v<Truth, bool>);
}

} // namespace flip_game_driver

int main(int argc, char **argv) {
    while (char *line = flip_game_read()) {
        std::string board = line;
        free(line);
        if (flip_game_is_last) {
            std::cout << std::flush << std::unitbuf;
            flip_game_unmute();
        }
        try {
            flip_game_driver::size = FLIP_GAME_POISON;
            flip_game_answer(atoi(argc > 1 ? argv[1] : "0"), board);
        } catch (const std::exception &error) {
            fprintf(stderr, "flip-game: crash: uncaught exception: %s\n", error.what());
            return 1;
        }
        flip_game_end_line();
    }
}

#ifndef FLIP_GAME_AS_IT_IS
using namespace std;
#endif

#define main flip_game_own_main
#include "flip_game_solution.cpp"

#define FLIP_GAME_CHARS board.data()
// The compiler chooses the first argument that the function takes.
#define FLIP_GAME_CALL(callee) \
    [](auto &flip_game_text) { \
        if constexpr (requires { callee(flip_game_text); }) { \
            return callee(flip_game_text); \
        } else if constexpr (requires { callee(flip_game_text.data()); }) { \
            return callee(flip_game_text.data()); \
        } else { \
            return callee(std::move(flip_game_text)); \
        } \
    }(board)
#define FLIP_GAME_SIZE &::flip_game_driver::size
#define FLIP_GAME_TRUTH flip_game_driver::write_truth
#define FLIP_GAME_STATES flip_game_driver::write_states

static void flip_game_answer([[maybe_unused]] flip_game_number flip_game_call,
                             [[maybe_unused]] std::string &board) {
#include "flip_game_calls.h"
}
