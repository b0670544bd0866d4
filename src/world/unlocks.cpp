#include "gambol/world/unlocks.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "actions_def.hpp"
#include "builtin.hpp"
#include "gambol/core/text.hpp"

namespace gambol::world {
namespace {

struct Unlocks final : Service {
  static constexpr std::string_view name = "unlocks";

  explicit Unlocks(World& /*world*/) {}
  void visit_fields(FieldVisitor& visit) override { visit("abilities", abilities); }

  std::vector<std::string> abilities;
};

Value call_unlock(World& world, Arguments& arguments) {
  or_call_error(unlock(world, arguments.next<std::string>("ability")));
  return {};
}

Value call_is_unlocked(World& world, Arguments& arguments) {
  const auto ability = arguments.next<std::string>("ability");
  if (is_unlocked(world, ability)) return true;
  or_call_error(check_ability(world.game(), ability));
  return false;
}

}  // namespace

Result<> check_ability(const GameDef& game, std::string_view ability) {
  std::set<std::string> known;
  for (const auto& [id, prefab] : game.prefabs) {
    for (const ActionDef& entry : actions_of(*prefab)) {
      if (entry.locked && entry.name == ability) return {};
      if (entry.locked) known.insert(entry.name);
    }
  }
  return fail({}, fmt::format("no locked action is named '{}'", ability),
              suggest_name(ability, std::vector<std::string>{known.begin(), known.end()},
                           "add it to [actions] in the prefab, with locked = true"));
}

Result<> unlock(World& world, std::string_view ability) {
  if (is_unlocked(world, ability)) return {};
  return check_ability(world.game(), ability).map([&] {
    world.service<Unlocks>().abilities.emplace_back(ability);
    world.emit({"unlocked", Value::table({{"ability", std::string{ability}}})});
  });
}

bool is_unlocked(const World& world, std::string_view ability) {
  return std::ranges::count(world.service<Unlocks>().abilities, ability) > 0;
}

void register_unlocks(Registry& registry) {
  registry.add_service<Unlocks>();
  registry.add_call({"unlock", Call::Effect::Changes, call_unlock});
  registry.add_call({"is_unlocked", Call::Effect::Looks, call_is_unlocked});
}

}  // namespace gambol::world
