#include "heap.hpp"

#include <atomic>
#include <cstdlib>
#include <new>

#include <malloc.h>

namespace gambol {
namespace {

std::atomic<std::size_t> allocations;  // NOLINT(*-non-const-global-variables): `new` has nowhere else to count.

void* counted(void* block) {
  if (block == nullptr) throw std::bad_alloc{};
  allocations.fetch_add(1, std::memory_order_relaxed);
  return block;
}

}  // namespace

std::size_t allocations_so_far() { return allocations; }

std::size_t heap_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

}  // namespace gambol

// NOLINTBEGIN(cppcoreguidelines-no-malloc)
void* operator new(std::size_t bytes) { return gambol::counted(std::malloc(bytes)); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return gambol::counted(memalign(static_cast<std::size_t>(alignment), bytes));
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept { std::free(block); }
// NOLINTEND(cppcoreguidelines-no-malloc)
