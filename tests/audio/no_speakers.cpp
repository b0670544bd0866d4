#include <cstdlib>

namespace {

/// No test, nor any program that one starts, should reach for a sound server or the speakers.
[[maybe_unused]] const bool no_test_is_heard = ::setenv("ALSOFT_DRIVERS", "null", 1) == 0;

}  // namespace
