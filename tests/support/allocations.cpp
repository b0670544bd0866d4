#include "allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

// NOLINTBEGIN(*-no-malloc, *-non-const-global-variables): counting allocations takes both.
namespace {
thread_local std::size_t allocation_count = 0;
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*unused*/) noexcept {
  ++allocation_count;
  return std::malloc(std::max<std::size_t>(bytes, 1));
}
void* operator new(std::size_t bytes) {
  if (void* block = operator new(bytes, std::nothrow)) return block;
  throw std::bad_alloc{};
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }
// NOLINTEND(*-no-malloc, *-non-const-global-variables)

std::size_t gambol::test::allocations_made() { return allocation_count; }
