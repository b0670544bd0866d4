#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::world {

/// The game's own named values. Lua calls them `game.state`.
struct GameState final : Service {
  static constexpr std::string_view name = "game_state";

  explicit GameState(World& /*world*/) {}
  void visit_fields(FieldVisitor& visit) override { visit("state", state); }

  Value state = Value::table();
};

}  // namespace gambol::world
