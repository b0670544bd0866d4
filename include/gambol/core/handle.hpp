#pragma once

#include <compare>
#include <cstdint>

namespace gambol {

/// Refers to a slot that may be freed and used again. `Tag` keeps handles of different kinds apart.
template <class Tag>
struct Handle {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;  ///< 0 is null. Freeing a slot advances it, so old handles miss.

  explicit operator bool() const { return generation != 0; }
  auto operator<=>(const Handle&) const = default;

  std::uint64_t bits() const { return std::uint64_t{generation} << 32U | index; }
  static Handle from_bits(std::uint64_t bits) {
    return {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32U)};
  }
};

/// A thing in a world. It is declared this low so that any library's saved state can refer to one.
using Entity = Handle<struct EntityTag>;

}  // namespace gambol
