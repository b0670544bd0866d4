#include <algorithm>

#include "gambol/character/mover.hpp"
#include "gambol/combat/fighter.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

template <class Test>
bool any_trait(const World& world, Entity entity, const Test& test) {
  const stats::Sheet* sheet = sheet_of(world, entity);
  return sheet != nullptr && std::ranges::any_of(sheet->statuses(), [&](const stats::Status& status) {
           return test(rules_of(world.game()).traits_of(status.name));
         });
}

bool is_immune(const World& world, Entity entity, std::string_view status) {
  const auto* fighter = world.get<Fighter>(entity);
  return fighter != nullptr && std::ranges::any_of(fighter->def->immune, [&](const std::string& word) {
           return stats::answers_to(rules_of(world.game()).statuses, status, word);
         });
}

void tell_of_status(World& world, Entity entity, const char* type, const stats::Status& status) {
  world.emit({type, Value::table({{"entity", entity}, {"effect", status.name}, {"source", status.source}})});
  set_graph_flag(world, entity, status.name, has_status(world, entity, status.name));
}

}  // namespace

std::span<const std::string_view> enum_names(Stop /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"movement", "actions", "animation"});
  return names;
}

void tell_changes(World& world, Entity entity, const Origin& cause) {
  using enum stats::Change::Kind;
  for (const stats::Change& change : world.get<Stats>(entity)->sheet.take_changes()) {
    switch (change.kind) {
      case Added: tell_of_status(world, entity, "effect_added", change.status); break;
      case Removed: tell_of_status(world, entity, "effect_removed", change.status); break;
      case Pulsed: pulse(world, entity, change.status); break;
      case Died: mark_dead(world, entity, cause); break;
    }
  }
}

void change_pool(World& world, Entity entity, std::string_view pool, float amount, const Origin& cause) {
  auto* own = world.get<Stats>(entity);
  if (own == nullptr) return;
  own->sheet.change_pool(pool, amount);
  tell_changes(world, entity, cause);
}

const stats::Sheet* sheet_of(const World& world, Entity entity) {
  const auto* own = world.get<Stats>(entity);
  return own != nullptr ? &own->sheet : nullptr;
}

float stat(const World& world, Entity entity, std::string_view name) {
  const stats::Sheet* sheet = sheet_of(world, entity);
  return sheet != nullptr ? sheet->value(name) : 0.0f;
}

float pool_share(const World& world, Entity entity, std::string_view pool) {
  const stats::Sheet* sheet = sheet_of(world, entity);
  return sheet != nullptr && sheet->capacity(pool) > 0.0f ? sheet->held(pool) / sheet->capacity(pool) : 0.0f;
}

float restore(World& world, Entity entity, std::string_view pool, float amount, Entity source) {
  auto* own = world.get<Stats>(entity);
  const float gained = own != nullptr ? own->sheet.change_pool(pool, std::max(amount, 0.0f)) : 0.0f;
  if (gained == 0.0f) return gained;
  world.emit({"restored",
              Value::table({{"source", source}, {"target", entity}, {"pool", std::string{pool}}, {"amount", gained}})});
  show_restored(world, entity, pool, gained);
  return gained;
}

bool add_status(World& world, Entity entity, std::string_view status, Entity source, std::optional<float> duration_s) {
  auto* own = world.get<Stats>(entity);
  const auto ticks = duration_s ? std::optional{world::to_ticks(*duration_s)} : std::nullopt;
  const bool could_move = !is_stopped(world, entity, Stop::Movement);
  if (own == nullptr || is_immune(world, entity, status) || !own->sheet.add_status(status, source, ticks)) return false;
  // It stops dead, and does not slide on as it would if it had only let go of the stick.
  if (auto* mover = world.get<character::Mover>(entity);
      mover != nullptr && could_move && is_stopped(world, entity, Stop::Movement))
    mover->velocity_mps -= horizontal(mover->velocity_mps);
  tell_changes(world, entity);
  return true;
}

bool remove_status(World& world, Entity entity, std::string_view word) {
  auto* own = world.get<Stats>(entity);
  if (own == nullptr || !own->sheet.remove_status(word)) return false;
  tell_changes(world, entity);
  return true;
}

bool has_status(const World& world, Entity entity, std::string_view word) {
  const stats::Sheet* sheet = sheet_of(world, entity);
  return sheet != nullptr && sheet->has_status(word);
}

bool is_dead(const World& world, Entity entity) {
  const stats::Sheet* sheet = sheet_of(world, entity);
  return sheet != nullptr && sheet->is_dead();
}

bool is_stopped(const World& world, Entity entity, Stop what) {
  if (is_dead(world, entity)) return what != Stop::Animation;
  return any_trait(world, entity,
                   [&](const StatusTraits& traits) { return std::ranges::count(traits.stops, what) > 0; });
}

bool is_hidden(const World& world, Entity entity) {
  return any_trait(world, entity, [](const StatusTraits& traits) { return traits.hides; });
}

}  // namespace gambol::combat
