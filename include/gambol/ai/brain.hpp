#pragma once

#include "gambol/ai/machine.hpp"

namespace gambol::ai {

/// Runs a state machine, which steers an entity and starts its actions as the controls do the player's.
struct BrainDef {
  std::string machine_file = "brains/enemy.toml";
  Value changes = Value::table();   ///< The keys of a machine's file, laid over it.
  Vec2 distance_m{1.3f};            ///< The least and the most that it keeps from a target that it chases.
  float spread_deg = 55.0f;         ///< Round that target, from the others who chase it.
  float stalk_m = 7.0f;             ///< What it keeps from a target that it flanks,
  float flank_deg = 70.0f;          ///< and how far round from the way that the target faces it goes.
  std::vector<std::string> patrol;  ///< The names of places, in a loop. With none it wanders.
  float wander_m = 5.0f;            ///< From where it began.

  MachineDef machine;  ///< Set by link().

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Brain : world::Component<BrainDef> {
  static constexpr std::string_view name = "brain";

  bool enabled = true;
  std::string state;
  std::string previous;  ///< The state before, and why it left that.
  std::string reason;
  std::int64_t state_ticks = 0;
  float patience = 0.0f;  ///< From 0 to 1, drawn on entering a state. It picks the time within an arc's `after_s`.

  std::optional<Vec3> goal;  ///< Of the leg that it is patrolling.
  int next_stop = 0;
  bool arrived = false;  ///< These two tell how the last tick's steering went.
  bool stuck = false;

  std::size_t place = 0;  ///< Internal: of `state`, in the machine.

  const MachineDef::State& current() const { return def->machine.states[place]; }

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_attach(world::World& world);
  void on_teleport(world::World& /*world*/) { goal.reset(); }
  void on_change(world::World& world);
};

}  // namespace gambol::ai
