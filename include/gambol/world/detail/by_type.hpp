#pragma once

#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

namespace gambol::world::detail {

/// Identifies a C++ type at run time.
using TypeKey = const void*;
template <class T>
inline constexpr char type_marker = 0;
template <class T>
constexpr TypeKey type_key() {
  return &type_marker<T>;
}

/// Finds things by the C++ type that they belong to, in a step or two.
template <class Item>
class ByType {
 public:
  void add(TypeKey key, Item& item) {
    if (2 * ++count_ > slots_.size()) {
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
        if (slot.key != nullptr) slots_[place_of(slot.key)] = slot;
      }
    }
    slots_[place_of(key)] = {key, &item};
  }

  Item& operator[](TypeKey key) const {
    Item* item = slots_[place_of(key)].item;
    assert(item != nullptr && "register the type first");
    return *item;
  }

 private:
  struct Slot {
    TypeKey key = nullptr;
    Item* item = nullptr;
  };

  std::size_t place_of(TypeKey key) const {
    // The markers are spread through the program's constants, at every alignment.
    std::size_t place = reinterpret_cast<std::uintptr_t>(key) * 0x9e3779b97f4a7c15U >> 40U;
    for (;; ++place) {
      const TypeKey found = slots_[place &= slots_.size() - 1].key;
      if (found == key || found == nullptr) return place;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(256);
  std::size_t count_ = 0;
};

}  // namespace gambol::world::detail
