// Calls a C++ solution, with the statement that the script writes to driver.call.
// The solution's macros reach only what follows it: one function, whose names have a prefix.

#include "driver.h"

static std::FILE *run_cases_calls;
static std::size_t run_cases_count;
static const char *run_cases_verdict;

// In here, vector needs no std::, even if the solution has a global of that name.
namespace run_cases_driver {
using std::vector;
static void run_cases_call();
}

static int run_cases_read_stone() {
    int stone;
    if (std::fscanf(run_cases_calls, "%d", &stone) != 1) std::exit(EXIT_FAILURE);
    return stone;
}

int main(int argc, char **argv) {
    // Unlike C++'s streams, C's use neither the solution's operator new nor its C++ locale.
    run_cases_calls = std::fopen(argv[argc - 2], "r");
    std::FILE *returned = std::fopen(argv[argc - 1], "w");
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ); // What was printed survives a crash.
    while (std::fscanf(run_cases_calls, "%zu", &run_cases_count) == 1) {
        run_cases_driver::run_cases_call();
        std::fprintf(returned, "%s\n", run_cases_verdict);
        std::fflush(returned);
    }
}

#define main submitted_main
#include "submitted.cpp"

// Macros for vector and int still hold, so that the list has the type that the solution takes.
#undef for
#undef void

// Only before a keyword such as void does GCC see that the solution's class lacks its semicolon.
void run_cases_driver::run_cases_call() {
    vector<int> run_cases_stones(run_cases_count);
    for (int &run_cases_stone : run_cases_stones) run_cases_stone = run_cases_read_stone();
#include "driver.call"
}
