// Calls a C solution, with the statement that the script writes to driver.call.
// The solution's macros reach only what follows it: one function, whose names have a prefix.

#include "driver.h"

typedef int run_cases_index;

static FILE *run_cases_calls;
static int run_cases_count;
static const char *run_cases_verdict;
static void run_cases_call(void);

// Never freed: the solution may do that.
static void *run_cases_new_list(size_t stone_size) {
    return malloc(run_cases_count * stone_size);
}

static int run_cases_read_stone(void) {
    int stone;
    if (fscanf(run_cases_calls, "%d", &stone) != 1) exit(EXIT_FAILURE);
    return stone;
}

int main(int argc, char **argv) {
    run_cases_calls = fopen(argv[argc - 2], "r");
    FILE *returned = fopen(argv[argc - 1], "w");
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); // What was printed survives a crash.
    while (fscanf(run_cases_calls, "%d", &run_cases_count) == 1) {
        run_cases_call();
        fprintf(returned, "%s\n", run_cases_verdict);
        fflush(returned);
    }
    return EXIT_SUCCESS;
}

#define main submitted_main
#include "submitted.c"

// A macro for int still holds, so that the list has the type that the solution takes.
#undef for
#undef sizeof
#undef void

void run_cases_call(void) {
    int *run_cases_stones = run_cases_new_list(sizeof(int));
    for (run_cases_index run_cases_at = 0; run_cases_at < run_cases_count; run_cases_at++) {
        run_cases_stones[run_cases_at] = run_cases_read_stone();
    }
#include "driver.call"
}
