// Calls a C++ solution, with the statement that the script writes to driver.call.

#include "driver.h"
#define main submitted_main
#include "submitted.cpp"
#undef main

// Contest code may have defined int as long long, which the stones follow and main cannot.
signed main(signed argc, char **argv) {
    std::ifstream calls(argv[argc - 2]);
    std::ofstream returned(argv[argc - 1]);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ); // What was printed survives a crash.
    for (std::size_t count; calls >> count;) {
        std::vector<int> stones(count);
        for (auto &stone : stones) calls >> stone;
        const char *verdict;
#include "driver.call"
        returned << verdict << std::flush;
    }
}
