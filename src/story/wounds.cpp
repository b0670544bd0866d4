#include <algorithm>

#include "gambol/combat/stats.hpp"
#include "parts.hpp"

/// What a cue file can ask about a fight.
namespace gambol::story {
namespace {

constexpr std::string_view health_pool = "health";

/// Null if the one who is asked about cannot be hurt.
const stats::Sheet* mortal_sheet(const CueContext& context) {
  const stats::Sheet* sheet = combat::sheet_of(context.world, context.argument<Entity>("who"));
  return sheet != nullptr && sheet->capacity(health_pool) > 0.0f ? sheet : nullptr;
}

bool has_died(const CueContext& context) { return combat::is_dead(context.world, context.argument<Entity>("who")); }

bool have_all_died(const CueContext& context) {
  const auto prefab = context.argument<std::string>("prefab");
  return std::ranges::all_of(context.world.all<combat::Stats>(), [&](const combat::Stats& own) {
    return !context.world.alive(own.entity) || own.sheet.is_dead() ||
           context.world.info(own.entity).prefab->name != prefab;
  });
}

bool is_wounded(const CueContext& context) {
  const stats::Sheet* sheet = mortal_sheet(context);
  return sheet != nullptr && !sheet->is_dead() && sheet->held(health_pool) < sheet->capacity(health_pool);
}

bool has_less_health(const CueContext& context) {
  const stats::Sheet* sheet = mortal_sheet(context);
  return sheet != nullptr && sheet->held(health_pool) < context.argument<float>("number");
}

bool bears_status(const CueContext& context) {
  return combat::has_status(context.world, context.argument<Entity>("who"), context.argument<std::string>("status"));
}

}  // namespace

void register_wounds(world::Registry& registry) {
  // The dead are soon taken away.
  registry.add_extension(Question{.forms = {"{who:thing} is dead"}, .answer = has_died, .if_absent = true});
  registry.add_extension(Question{{"every {prefab} is dead"}, have_all_died});
  registry.add_extension(Question{{"{who:thing} is hurt"}, is_wounded});
  registry.add_extension(Question{{"{who:thing} has less than {number} health"}, has_less_health});
  registry.add_extension(Question{{"{who:thing} has the? status {status}"}, bears_status});
}

}  // namespace gambol::story
