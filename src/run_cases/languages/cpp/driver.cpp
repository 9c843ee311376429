// Calls a C++ solution, with the statement that the script writes to driver.call.
// The solution's macros reach only what follows it: one function, whose names have a prefix.

#include "driver.h"

static std::ifstream *run_cases_calls;
static std::size_t run_cases_count;
static const char *run_cases_verdict;

// In here, vector needs no std::, even if the solution has a global of that name.
namespace run_cases_driver {
using std::vector;
static void run_cases_call();
}

static int run_cases_read_stone() {
    int stone = 0;
    *run_cases_calls >> stone;
    return stone;
}

int main(int argc, char **argv) {
    // The streams are local, as the solution's operator new and delete may need its globals alive.
    std::ifstream calls(argv[argc - 2]);
    std::ofstream returned(argv[argc - 1]);
    run_cases_calls = &calls;
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ); // What was printed survives a crash.
    while (calls >> run_cases_count) {
        run_cases_driver::run_cases_call();
        returned << run_cases_verdict << std::endl;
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
