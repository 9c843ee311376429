// Calls a C solution, with the statement that the script writes to driver.call.

#include "driver.h"
#define main submitted_main
#include "submitted.c"
#undef main

int main(int argc, char **argv) {
    FILE *calls = fopen(argv[argc - 2], "r"), *returned = fopen(argv[argc - 1], "w");
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); // What was printed survives a crash.
    for (int count; fscanf(calls, "%d", &count) == 1;) {
        int *stones = malloc(count * sizeof *stones);
        for (int i = 0; i < count; i++) {
            if (fscanf(calls, "%d", &stones[i]) != 1) return EXIT_FAILURE;
        }
        const char *verdict;
#include "driver.call"
        fputs(verdict, returned);
        fflush(returned);
        // Not freed: the solution may have done that.
    }
    return EXIT_SUCCESS;
}
