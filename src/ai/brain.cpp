#include "gambol/ai/brain.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "companion_parts.hpp"
#include "gambol/ai/senses.hpp"
#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/combat/abilities.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/action_entries.hpp"
#include "parts.hpp"

namespace gambol::ai {
namespace {

using world::World;
using State = MachineDef::State;

constexpr auto machine_keys = std::to_array<std::string_view>({"start", "conditions", "states", "arcs"});

void take_on_state(World& world, Entity entity, const State& state) {
  if (auto* animator = world.get<character::Animator>(entity); animator != nullptr && !state.animation.empty())
    animator->graph.send(state.animation);
  for (const std::string& status : state.remove_statuses) combat::remove_status(world, entity, status);
  for (const std::string& status : state.add_statuses) combat::add_status(world, entity, status);
}

/// An ability that has begun is left to land or miss. Ending an action may spawn and destroy, so `brain` may dangle.
void enter_state(World& world, Brain& brain, std::size_t place, std::string reason) {
  const Entity entity = brain.entity;
  const State& left = brain.current();
  brain.place = place;
  const State& entered = brain.current();
  brain.previous = left.name;
  brain.state = entered.name;
  brain.reason = std::move(reason);
  brain.state_ticks = 0;
  brain.patience = world.random().between(0.0f, 1.0f);
  brain.goal.reset();
  brain.arrived = brain.stuck = false;
  world.emit(
      {"state_changed",
       Value::table({{"entity", entity}, {"state", entered.name}, {"previous", left.name}, {"reason", brain.reason}})});

  for (const MachineDef::Action& action : left.actions) {
    if (!world.alive(entity)) return;
    if (std::ranges::count(entered.actions, action.name, &MachineDef::Action::name) == 0 &&
        combat::ability_of(*world.info(entity).prefab, action.name) == nullptr)
      world::stop_action(world, entity, action.name);
  }
  if (world.alive(entity)) take_on_state(world, entity, entered);
}

/// The first arc that holds wins. If it leads to the state that the brain is in, it holds the brain there.
void follow_arcs(World& world, Brain& brain) {
  ++brain.state_ticks;
  for (const MachineDef::Arc& arc : brain.current().arcs) {
    const float wait_s = glm::mix(arc.after_s.x, arc.after_s.y, brain.patience);
    if ((wait_s > 0.0f && brain.state_ticks < world::to_ticks(wait_s)) || !arc.when.holds(world, brain.entity))
      continue;
    if (arc.to == brain.place) return;
    recycling::Vector<std::string> reasons;
    if (wait_s > 0.0f) reasons.push_back(fmt::format("after {:.3g} s", wait_s));
    if (wait_s == 0.0f || arc.when.kind != Condition::Kind::Always)
      reasons.push_back(arc.when.explain(world, brain.entity));
    return enter_state(world, brain, arc.to, fmt::format("{}", fmt::join(reasons, ", ")));
  }
}

/// Abilities aim at the fighter's target, as the player's do.
void take_aim(World& world, Entity entity, const State& state) {
  auto* senses = world.get<Senses>(entity);
  if (senses == nullptr) return;
  const Entity target = findable_target(world, entity);
  if (state.tracks && target) senses->notice(target, world.transform(target).position);
  if (state.actions.empty() || senses->memory_ticks == 0 || combat::target_of(world, entity) == target) return;
  if (combat::can_target(world, entity, target)) combat::set_target(world, entity, target);
}

void start_an_action(World& world, Entity entity, const State& state) {
  if (state.actions.empty() || combat::is_using_ability(world, entity)) return;
  for (const MachineDef::Action& action : state.actions) {
    if (!action.when.holds(world, entity) || world::is_doing(world, entity, action.name)) continue;
    Value arguments = action.arguments;
    for (const auto& [key, value] : action.arguments.members()) {
      if (value == Value{"@target"}) arguments.set(key, findable_target(world, entity));
    }
    if (world::why_not(world, entity, action.name, arguments)) continue;
    if (world::start_action(world, entity, action.name, arguments)) return;
  }
}

void think(World& world) {
  // By place, since an action that spawns moves the pool. Those that it spawns begin on the next tick.
  for (std::size_t i = 0, count = world.all<Brain>().size(); i < count; ++i) {
    const Entity entity = world.all<Brain>()[i].entity;
    if (!world.alive(entity) || !world.all<Brain>()[i].enabled) continue;
    if (Brain& fresh = world.all<Brain>()[i]; fresh.previous.empty() && fresh.state_ticks == 0)
      take_on_state(world, entity, fresh.current());
    if (world.alive(entity)) follow_arcs(world, world.all<Brain>()[i]);
    if (!world.alive(entity) || (has_orders(world, entity) && !is_standing_by(world, entity))) continue;
    const State& state = world.all<Brain>()[i].current();
    take_aim(world, entity, state);
    start_an_action(world, entity, state);
  }
}

void check_needs(const State& state, world::Linker& linker) {
  const world::Prefab& prefab = linker.prefab();
  if (state.move != Move::Stand && prefab.def<character::Mover>() == nullptr)
    linker.incomplete(fmt::format("its state '{}' moves, and it has no mover", state.name), "add a [mover]");
  if (state.move != Move::Stand && state.move != Move::Patrol && prefab.def<Senses>() == nullptr)
    linker.incomplete(fmt::format("its state '{}' needs a target, and it has no senses", state.name), "add [senses]");
  if (!state.add_statuses.empty() && prefab.def<combat::Stats>() == nullptr)
    linker.incomplete(fmt::format("its state '{}' adds a status, and it has no stats", state.name), "add [stats]");
  const auto* animator = prefab.def<character::Animator>();
  if (state.animation.empty() || animator == nullptr || !animator->graph) return;
  const std::vector<std::string>& messages = animator->graph->messages;
  if (std::ranges::count(messages, state.animation) > 0) return;
  linker.incomplete(
      fmt::format("its state '{}' sends '{}', which its graph does not hear", state.name, state.animation),
      suggest_name(state.animation, messages, "add an arc with that `message` to the graph"));
}

}  // namespace

bool has_orders(const World& world, Entity entity) { return world::has_stacked_actions(world, entity); }

void BrainDef::visit_fields(FieldVisitor& visit) {
  visit("machine", machine_file);
  for (const std::string_view key : machine_keys) {
    Value change = changes[key];
    visit(key, change);
    if (change != changes[key]) changes.set(key, std::move(change));
  }
  visit("distance_m", distance_m, {0.0, 1e4, true});
  visit("spread_deg", spread_deg, {0.0, 180.0});
  visit("stalk_m", stalk_m, {0.0, 1e4});
  visit("flank_deg", flank_deg, {0.0, 180.0});
  visit("patrol", patrol);
  visit("wander_m", wander_m, {0.0, 1e4});
}

void BrainDef::link(world::Linker& linker) {
  if (distance_m.x > distance_m.y)
    linker.error("distance_m", "distance_m runs from high to low", "put the least first");
  linker.check_where_placed("patrol", [stops = patrol](const world::GameDef&, const world::RoomDef& room) -> Result<> {
    for (const std::string& stop : stops) {
      if (room.find(stop) != nullptr) continue;
      return fail({}, fmt::format("room '{}' has no place named '{}'", room.name, stop),
                  suggest_name(stop, names_of(room.placements), "add a marker with that name"));
    }
    return {};
  });
  Value source = machine_file.empty() ? Value::table() : linker.toml("machine", machine_file);
  if (source.is_null()) return;
  source.merge(changes);
  machine = MachineDef::link(source, linker);
  for (const State& each : machine.states) check_needs(each, linker);
}

void Brain::visit_fields(FieldVisitor& visit) {
  visit("enabled", enabled);
  visit("state", state);
  visit("previous", previous);
  visit("reason", reason);
  visit("state_ticks", state_ticks, {0.0, 1e15});
  visit("patience", patience, zero_to_one);
  visit("goal", goal);
  visit("next_stop", next_stop, non_negative);
  visit("arrived", arrived);
  visit("stuck", stuck);
}

void Brain::on_spawn(World& world) { patience = world.random().between(0.0f, 1.0f); }

void Brain::on_attach(World& /*world*/) {
  // A save may name a state that the machine has since lost.
  place = def->machine.find(state).value_or(def->machine.start);
  state = current().name;
}

void Brain::on_change(World& world) {
  const std::string wanted = std::exchange(state, current().name);
  if (wanted == state) return;
  const std::optional<std::size_t> found = def->machine.find(wanted);
  if (!found) {
    throw world::CallError{fmt::format("its machine has no state named '{}'", wanted),
                           suggest_name(wanted, names_of(def->machine.states), "add it to `states`")};
  }
  enter_state(world, *this, *found, "a script set it");
}

void register_brains(world::Registry& registry) {
  registry.add_component<Brain>();
  registry.add_system(world::Phase::Scripts, "brains", think);
  registry.add_system(world::Phase::Scripts, "brain_moves", steer_brains);
}

}  // namespace gambol::ai
