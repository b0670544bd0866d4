#pragma once

#include <optional>

#include "gambol/ai/conditions.hpp"

namespace gambol::ai {

/// Internal: how a brain steers while it is in a state.
enum class Move : std::uint8_t { Stand, Face, Patrol, Chase, Flee, Flank };

inline std::span<const std::string_view> enum_names(Move /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"stand", "face", "patrol", "chase", "flee", "flank"});
  return names;
}

/// Internal: a state machine, with one prefab's changes laid over it; see docs/enemies.md.
struct MachineDef {
  struct Arc {
    std::size_t to = 0;
    Condition when;
    Vec2 after_s{0.0f};  ///< The least and the most.
    int priority = 0;
  };
  /// An entry of the entity's `actions`, which it starts whenever it can.
  struct Action {
    std::string name;
    Condition when;
    Value arguments;
    int priority = 0;
  };
  struct State {
    std::string name;
    Move move = Move::Stand;
    bool sprint = false;
    bool tracks = false;  ///< It knows where its target is, whatever its senses say.
    std::string animation;
    std::vector<std::string> add_statuses, remove_statuses;
    std::vector<Arc>
        arcs;  ///< These two are in the order in which they are tried. The arcs from any state are here too.
    std::vector<Action> actions;
  };

  std::vector<State> states;  ///< Empty only after an error.
  std::size_t start = 0;

  std::optional<std::size_t> find(std::string_view state) const;

  static MachineDef link(const Value& source, world::Linker& linker);
};

}  // namespace gambol::ai
