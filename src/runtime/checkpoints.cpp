#include "checkpoints.hpp"

#include "gambol/character/mover.hpp"
#include "gambol/world/probe.hpp"
#include "gambol/world/world.hpp"
#include "gambol/world/zones.hpp"

namespace gambol::runtime {
namespace {

struct CheckpointDef {
  Vec3 size_m{3.0f};
  bool once = true;
  bool enabled = true;

  void visit_fields(FieldVisitor& visit) {
    visit("size_m", size_m, {1e-3, world::level_extent.high, true});
    visit("once", once);
    visit("enabled", enabled);
  }
};

/// A box like a trigger's, which makes a checkpoint when the player enters it.
struct Checkpoint : world::Component<CheckpointDef> {
  static constexpr std::string_view name = "checkpoint";

  bool enabled = true;
  bool occupied = false;
  bool due = false;  ///< It waits for the player to land, so that a retry never begins in a fall.

  void on_spawn(world::World& /*world*/) { enabled = def->enabled; }
  void visit_fields(FieldVisitor& visit) {
    visit("enabled", enabled);
    visit("occupied", occupied);
    visit("due", due);
  }
};

void update_checkpoints(world::World& world) {
  const auto* mover = world.get<character::Mover>(world.player());
  const bool landed = mover == nullptr || mover->grounded;
  for (Checkpoint& checkpoint : world.all<Checkpoint>()) {
    const bool was_occupied = std::exchange(
        checkpoint.occupied,
        checkpoint.enabled && world::zone_holds(world, checkpoint.entity, checkpoint.def->size_m, world.player()));
    checkpoint.due = checkpoint.enabled && (checkpoint.due || (checkpoint.occupied && !was_occupied));
    if (!checkpoint.due || !landed) continue;
    checkpoint.due = false;
    checkpoint.enabled = !checkpoint.def->once;
    world.emit(
        {std::string{checkpoint_event}, Value::table({{"entity", world.player()}, {"target", checkpoint.entity}})});
  }
}

void draw_checkpoints(const world::World& world, world::Sketch& sketch) {
  for (const Checkpoint& checkpoint : world.all<Checkpoint>()) {
    if (checkpoint.enabled)
      sketch.zone(world.transform(checkpoint.entity), checkpoint.def->size_m, world::Sketch::plain);
  }
}

Value call_make_checkpoint(world::World& world, world::Arguments& /*arguments*/) {
  world.emit({std::string{checkpoint_event}, Value::table({{"entity", world.player()}})});
  return {};
}

}  // namespace

void register_save_parts(world::Registry& registry) {
  registry.add_game_component<Saves>();
  registry.add_component<Checkpoint>();
  registry.add_extension(world::Overlay{"Zones", draw_checkpoints});
  registry.add_system(world::Phase::Interaction, "checkpoints", update_checkpoints);
  registry.add_call({"checkpoint", world::Call::Effect::Changes, call_make_checkpoint});
}

}  // namespace gambol::runtime
