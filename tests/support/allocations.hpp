#pragma once

#include <cstddef>

namespace gambol::test {

/// How often this thread has called `new`.
std::size_t allocations_made();

}  // namespace gambol::test
