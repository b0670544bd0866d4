#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "gambol/ai/brain.hpp"
#include "gambol/ai/senses.hpp"
#include "gambol/combat/names.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/core/files.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/action_entries.hpp"
#include "parts.hpp"

namespace gambol::ai {
namespace {

using world::World;
using Name = const std::string&;

/// A field of a component, or zero for an entity that has none.
template <class C, auto field>
double read_field(World& world, Entity entity, Name /*unused*/) {
  const C* component = world.get<C>(entity);
  return component != nullptr ? static_cast<double>(component->*field) : 0.0;
}

double read_distance(World& world, Entity entity, Name /*unused*/) {
  const Entity target = findable_target(world, entity);
  if (!target) return std::numeric_limits<double>::infinity();
  return glm::distance(world.transform(entity).position, world.transform(target).position);
}

double read_home_distance(World& world, Entity entity, Name /*unused*/) {
  return glm::distance(world.transform(entity).position, world.info(entity).home.position);
}

double read_state_time(World& world, Entity entity, Name none) {
  return read_field<Brain, &Brain::state_ticks>(world, entity, none) / world::ticks_per_second;
}

double read_stat(World& world, Entity entity, Name stat) { return combat::stat(world, entity, stat); }
double read_pool(World& world, Entity entity, Name pool) {
  const stats::Sheet* sheet = combat::sheet_of(world, entity);
  return sheet != nullptr ? sheet->held(pool) : 0.0f;
}

double read_capacity(World& world, Entity entity, Name pool) {
  const stats::Sheet* sheet = combat::sheet_of(world, entity);
  return sheet != nullptr ? sheet->capacity(pool) : 0.0f;
}

void accept_any_name(world::Linker& /*linker*/, const Fact::Argument& /*tag*/) {}

void check_stat_name(world::Linker& linker, const Fact::Argument& stat) { combat::check_stat(linker, "", stat.name); }

void check_pool_name(world::Linker& linker, const Fact::Argument& pool) { combat::check_pool(linker, "", pool.name); }

void check_status_or_tag_name(world::Linker& linker, const Fact::Argument& word) {
  combat::check_status_or_tag(linker, "", word.name);
}

/// Wraps a question that a mechanic already answers.
template <auto ask>
double read_flag(World& world, Entity entity, [[maybe_unused]] Name name) {
  if constexpr (requires { ask(world, entity, name); }) {
    return ask(world, entity, name) ? 1.0 : 0.0;
  } else {
    return ask(world, entity) ? 1.0 : 0.0;
  }
}

bool is_tagged(const World& world, Entity entity, Name tag) { return world.has_tag(entity, tag); }
bool can_start(World& world, Entity entity, Name action) { return !world::why_not(world, entity, action); }

}  // namespace

void check_action_name(world::Linker& linker, const Fact::Argument& action) {
  if (action.of_target) return;
  linker.check_when_loaded(
      "",
      [action, &prefab = linker.prefab(),
       &diagnostics = linker.diagnostics()](const world::GameDef& /*game*/) -> Result<> {
        const std::vector<std::string> known = names_of(world::action_entries(prefab));
        // Reported here, since the line at fault may be in the machine's file.
        if (!prefab.incomplete && std::ranges::count(known, action.name) == 0) {
          diagnostics.error({action.where, fmt::format("'{}' has no action named '{}'", prefab.name, action.name),
                             suggest_name(action.name, known, "add it to [actions] in the prefab")});
        }
        return {};
      });
}

void check_status_name(world::Linker& linker, const Fact::Argument& status) {
  std::vector<std::string> known;
  for (const std::string& path : linker.list("statuses", ".toml")) known.push_back(Path{path}.stem().string());
  if (std::ranges::count(known, status.name) > 0) return;
  linker.diagnostics().error({status.where, fmt::format("no status named '{}'", status.name),
                              suggest_name(status.name, known, fmt::format("add statuses/{}.toml", status.name))});
}

void register_facts(world::Registry& registry) {
  using enum Fact::Kind;
  const std::initializer_list<Fact> facts{
      {"sees", Flag, read_field<Senses, &Senses::sees>},
      {"hears", Flag, read_field<Senses, &Senses::hears>},
      {"hurt", Flag, read_field<Senses, &Senses::hurt_ticks>},
      {"aware", Flag, read_field<Senses, &Senses::memory_ticks>},
      {"has_target", Flag, read_flag<findable_target>},
      {"distance_m", Number, read_distance},
      {"home_m", Number, read_home_distance},
      {"state_s", Number, read_state_time},
      {"arrived", Flag, read_field<Brain, &Brain::arrived>},
      {"stuck", Flag, read_field<Brain, &Brain::stuck>},
      {"dead", Flag, read_flag<combat::is_dead>},
      {"hidden", Flag, read_flag<combat::is_hidden>},
      {"health", Number, [](World& world, Entity entity, Name) { return read_pool(world, entity, "health"); },
       [](World& world, Entity entity, Name) { return read_capacity(world, entity, "health"); }},
      {"pool", Number, read_pool, read_capacity, check_pool_name},
      {"stat", Number, read_stat, nullptr, check_stat_name},
      {"has", Flag, read_flag<combat::has_status>, nullptr, check_status_or_tag_name},
      {"tagged", Flag, read_flag<is_tagged>, nullptr, accept_any_name},
      {"doing", Flag, read_flag<world::is_doing>, nullptr, check_action_name},
      {"can", Flag, read_flag<can_start>, nullptr, check_action_name},
  };
  for (const Fact& fact : facts) registry.add_extension(fact);
}

}  // namespace gambol::ai
