// Calls CALLEE in a C++ solution.

#include <bits/stdc++.h>
using namespace std;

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
        returned << (CALLEE(stones) ? "true\n" : "false\n") << std::flush;
    }
}
