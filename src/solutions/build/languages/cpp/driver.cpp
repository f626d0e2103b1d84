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
#include <utility>
#include <vector>

#include "flip_game_io.h"

typedef int flip_game_number;
static void flip_game_answer(flip_game_number flip_game_call, std::string &flip_game_board);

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

// An exception that nothing catches leaves its stack in place, for the sanitizer to show.
[[noreturn]] void report_exception() {
    try {
        if (const std::exception_ptr thrown = std::current_exception()) {
            std::rethrow_exception(thrown);
        }
    } catch (const std::exception &error) {
        fprintf(stderr, "flip-game: crash: uncaught exception: %s\n", error.what());
    } catch (...) {
        fputs("flip-game: crash: uncaught exception\n", stderr);
    }
    abort();
}

} // namespace flip_game_driver

#if _GLIBCXX_RELEASE >= 12 && defined(_GLIBCXX_ASSERTIONS) && defined(__linux__)
// The library's own would print a line of its header, and the whole signature of a template.
void std::__glibcxx_assert_fail(const char *, int, const char *, const char *condition) noexcept {
    fprintf(stderr, "flip-game: crash: the standard library was misused: Assertion '%s' failed\n", condition);
    abort();
}
#endif

int main(int argc, char **argv) {
    std::set_terminate(flip_game_driver::report_exception);
    while (char *line = flip_game_read()) {
        std::string board = line;
        free(line);
        if (flip_game_is_last) {
            std::cout << std::flush << std::unitbuf;
            flip_game_unmute();
        }
        flip_game_driver::size = FLIP_GAME_POISON;
        flip_game_answer(atoi(argc > 1 ? argv[1] : "0"), board);
        flip_game_end_line();
    }
}

#ifndef FLIP_GAME_AS_IT_IS
using namespace std;
#endif

#define main flip_game_own_main
#ifndef FLIP_GAME_ONLY_PRELUDE
#include "flip_game_solution.cpp"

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
    }(flip_game_board)
#define FLIP_GAME_TRUTH flip_game_driver::write_truth
#define FLIP_GAME_STATES flip_game_driver::write_states

static void flip_game_answer([[maybe_unused]] flip_game_number flip_game_call,
                             [[maybe_unused]] std::string &flip_game_board) {
#include "flip_game_calls.h"
}
#endif
