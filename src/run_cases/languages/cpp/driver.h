// What a C++ solution has without asking.

#include <bits/stdc++.h>
#include <cassert> // GCC 16 leaves it out of that.
using namespace std;
