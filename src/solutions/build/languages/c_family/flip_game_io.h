/* The protocol, for the C and C++ drivers. It comes before the solution, whose macros
   therefore cannot touch it. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#ifndef FLIP_GAME_SANITIZED
#define FLIP_GAME_SANITIZED 0
#endif

static FILE *flip_game_boards;
static FILE *flip_game_answers;
static bool flip_game_is_last;

/* Each board starts it anew, so that a failure repeats on that board alone. */
static __thread unsigned long long flip_game_random;

static int flip_game_coin(void) {
    flip_game_random = flip_game_random * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int)(flip_game_random >> 63);
}

/* The gate has put a call of these after each declaration of a bool or an int that has no value. */
void flip_game_unset(void *bools, size_t size) { memset(bools, flip_game_coin(), size); }

/* The other value is the one that Clang fills an int with. */
int flip_game_unset_int(void) { return flip_game_coin() ? 1 : -0x55555556; }

static inline void flip_game_end_line(void) {
    fputc('\n', flip_game_answers);
    fflush(flip_game_answers);
}

/* The next board, writable and in a block of its own, or NULL at the end. */
static inline char *flip_game_read(void) {
    /* The longest board, its quotes, the newline and the terminator. */
    static char line[1000004];
    if (!flip_game_boards) {
        flip_game_boards = fopen(getenv("FLIP_GAME_BOARDS"), "rb");
        flip_game_answers = fopen(getenv("FLIP_GAME_ANSWERS"), "ab");
        flip_game_end_line();
    }
    if (!fgets(line, sizeof line, flip_game_boards)) {
        return NULL;
    }
    flip_game_is_last = ungetc(getc(flip_game_boards), flip_game_boards) == EOF;
    const size_t length = strlen(line) - 3;
    flip_game_random = 0;
    for (size_t i = 0; i < length; i++) {
        flip_game_random = 3 * flip_game_random + (line[1 + i] == '+' ? 2 : 1);
    }
    return (char *)memcpy(calloc(length + 1, 1), line + 1, length);
}

/* From here on, what the solution prints goes to standard error, unbuffered. */
static inline void flip_game_unmute(void) {
    fflush(stdout);
    dup2(2, 1);
    setvbuf(stdout, NULL, _IONBF, 0);
}

/* The sanitizer sees a dead frame only up to 64 KiB. A larger one lies just below this live one,
   where the sanitizer puts nothing else. */
__attribute__((noinline)) static void flip_game_require_alive(const void *memory) {
    const size_t depth = (size_t)__builtin_frame_address(0) - (size_t)memory;
    if (FLIP_GAME_SANITIZED && depth < 64 << 20) {
        fputs("flip-game: crash: the answer points into a local array of a function that has returned\n", stderr);
        abort();
    }
}

static inline void flip_game_write_string(const char *text, size_t length) {
    flip_game_require_alive(text);
    size_t plain = 0;
    while (plain < length && (text[plain] == '+' || text[plain] == '-')) {
        plain++;
    }
    fputc('"', flip_game_answers);
    fwrite(text, 1, plain, flip_game_answers);
    for (size_t i = plain; i < length; i++) {
        fprintf(flip_game_answers, "\\u%04x", (unsigned)(unsigned char)text[i]);
    }
    fputc('"', flip_game_answers);
}

static inline void flip_game_write_truth(bool truth, bool is_boolean) {
    static bool warned;
    if (!is_boolean && !warned) {
        warned = true;
        fputs("flip-game: warning: the answer is not a boolean, so it is judged by its truthiness\n",
              stderr);
    }
    fputs(truth ? "true" : "false", flip_game_answers);
}

#if FLIP_GAME_SANITIZED
#ifdef __cplusplus
extern "C" {
#endif
void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file,
                                     unsigned *line, unsigned *column, char **address);

/* The sanitizer calls this once for each place that has undefined behaviour. */
void __ubsan_on_report(void) {
    const char *kind, *message, *file;
    unsigned line, column;
    char *address;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    fprintf(stderr, "flip-game: warning: undefined behaviour at %s:%u: %s\n", file, line, kind);
#ifdef __clang__
    /* Its two sanitizers share the file that the reports go to. */
    fprintf(stderr, "%s:%u:%u: runtime error: %s\n", file, line, column, message);
#endif
}

void __asan_set_error_report_callback(void (*callback)(const char *report));
#ifdef __cplusplus
}
#endif

static bool flip_game_is_users_frame(const char *line) {
    const char *home = getenv("FLIP_GAME_HOME"), *scratch = getenv("TMPDIR");
    return strstr(line, "flip_game_solution.") || (strstr(line, home) && !strstr(line, scratch));
}

/* Prints the kind of fault, the user's frames and the block that was missed. An abort has already
   been explained, by the assertion or the exception that led to it. */
static void flip_game_report(const char *report) {
    static char copy[1 << 16];
    snprintf(copy, sizeof copy, "%s", report);
    for (char *line = strtok(copy, "\n"); line; line = strtok(NULL, "\n")) {
        const char *kind = strstr(line, "ERROR: AddressSanitizer: ");
        if (kind && !strstr(kind, ": ABRT")) {
            fprintf(stderr, "%s\n", kind + strlen("ERROR: "));
        } else if (strstr(line, "    at ") ? flip_game_is_users_frame(line)
                                           : strstr(line, " is located ") || strstr(line, " here:")) {
            fprintf(stderr, "%s\n", line);
        } else if (strstr(line, "SUMMARY: AddressSanitizer: out-of-memory")) {
            fputs("SUMMARY: AddressSanitizer: out-of-memory\n", stderr);
        }
    }
    /* As it would have ended without the sanitizer. */
    if (strstr(report, "AddressSanitizer: ABRT")) {
        signal(SIGABRT, SIG_DFL);
        abort();
    }
}

/* This runs before any initialiser of the solution. */
__attribute__((constructor(101))) static void flip_game_take_reports(void) {
    __asan_set_error_report_callback(flip_game_report);
}
#endif

/* `*returnSize` holds this before each call. */
enum { FLIP_GAME_POISON = -559038737 };

static inline void flip_game_write_array(char *const *states, int size) {
    if (size == FLIP_GAME_POISON) {
        fputs("flip-game: wrong: *returnSize was never set", flip_game_answers);
    } else if (size < 0) {
        fputs("flip-game: wrong: *returnSize is negative: was it counted up without being set?", flip_game_answers);
    } else if (size > 0 && !states) {
        fputs("null", flip_game_answers);
    } else {
        fputc('[', flip_game_answers);
        for (int i = 0; i < size; i++) {
            flip_game_require_alive(states);
            fputs(i ? "," : "", flip_game_answers);
            flip_game_write_string(states[i], strlen(states[i]));
        }
        fputc(']', flip_game_answers);
    }
}
