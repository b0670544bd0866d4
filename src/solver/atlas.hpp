#pragma once

#include <mutex>
#include <set>

#include "floors.hpp"
#include "gambol/runtime/session.hpp"
#include "reading.hpp"

namespace gambol::solver {

using Names = std::set<std::string, std::less<>>;

/// What stays the same in a room, whatever is done there.
struct Layout {
  explicit Layout(world::World& world);

  /// The switches that are handled, that change what can be done, or that feed one which does. Lamps and hints are
  /// left out, so that they do not multiply the states.
  Names wiring;
  NameMap<std::vector<std::string>> groups;  ///< The members of each.
  Floors floors;
};

/// What is known of a game before it is played. Any number of threads may share one.
class Atlas {
 public:
  /// The game's player must have a mover.
  Atlas(runtime::Game game, std::uint64_t seed);

  const runtime::Game& game() const { return game_; }
  /// Null unless the player has an action of this kind on a control, and it is unlocked.
  const Binding* binding(const world::World& world, std::string_view kind) const;
  /// Of the world's room. It is made when first asked for, from a visit of its own, so it never depends on who asks.
  const Layout& layout(const world::World& world) const;

  /// The rooms that doorways lead to from this one, in the end, and through how many.
  NameMap<int> rooms_from(const std::string& room) const;
  /// A new game, taken straight to a room. With `able`, all of the player's actions are unlocked.
  runtime::Session begin_in(const std::string& room, bool able) const;

 private:
  struct Page {
    std::once_flag made;
    std::optional<Layout> layout;
  };

  std::string entrance_of(const std::string& room) const;

  runtime::Game game_;
  std::uint64_t seed_;
  NameMap<Binding> bindings_;
  mutable NameMap<Page> pages_;
};

}  // namespace gambol::solver
