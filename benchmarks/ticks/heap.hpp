#pragma once

#include <cstddef>

namespace gambol {

/// How often this process has called `new`. Bullet, Detour and Lua call malloc, and are not counted.
std::size_t allocations_so_far();

/// All that it has on the heap now, whoever asked for it, with the heap's own overhead.
std::size_t heap_bytes();

}  // namespace gambol
