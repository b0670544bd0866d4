#include "gambol/character/mover.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/hud/hud.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/seat.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/controls.hpp"
#include "parts.hpp"

namespace gambol::interact {
namespace {

using world::World;
using Cause = Refusal::Cause;

struct UsePromptDef {
  std::string control = "interact";

  void visit_fields(FieldVisitor& visit) { visit("control", control); }
  void link(world::Linker& linker) const { world::link_control(control, "control", linker); }
};

/// Shows the player what the action `use` would use.
struct UsePrompt : world::Component<UsePromptDef> {
  static constexpr std::string_view name = "use_prompt";

  Entity target;
  std::vector<Entity> items;  ///< What it carries, for the HUD.

  void visit_fields(FieldVisitor& visit) {
    visit("target", target);
    visit("items", items);
  }
};

/// Lower is better. Nothing if it is out of range.
std::optional<float> rank(const World& world, Entity user, const Interactable& usable) {
  const Transform& own = world.transform(user);
  const Vec3 grip = grip_point(world, user, usable.entity);
  const bool trades = usable.def->does == Does::Trade;
  const Vec3 offset = (trades ? world.transform(usable.entity).position : grip) - own.position;
  const float distance_m = glm::length(horizontal(offset));
  const auto* mover = world.get<character::Mover>(user);
  const float height_m = mover != nullptr ? mover->def->capsule.height_m : 2.0f;
  if (distance_m > usable.def->range_m || offset.y < -0.6f || offset.y > 1.3f * height_m) return std::nullopt;

  const auto refused = why_not_use(world, user, usable.entity);
  if (refused && (refused->cause == Cause::NothingToDo || refused->cause == Cause::NotTheirs)) return std::nullopt;
  const Vec3 seen = trades ? own.position + offset + y_axis * (height_m / 2) : grip;
  if (!is_on_working_side(world, usable.entity, own.position) ||
      !is_in_the_clear(world, user, own.position, seen, usable.entity))
    return std::nullopt;
  const float turned_away =
      1.0f - glm::dot(own.rotation * z_axis, direction_or(horizontal(offset), own.rotation * z_axis));
  if (seat_of(world, user) == usable.entity) return 100.0f;  // To get up, when there is nothing else to do.
  // A friend is always near, and must be faced. What can be used comes before what cannot.
  if (trades && turned_away > 0.5f) return std::nullopt;
  return distance_m + 0.6f * turned_away + (trades ? 1.0f : 0.0f) + (refused ? 1.0f : 0.0f);
}

hud::Phrase prompt_for(const World& world, Entity user, Entity target) {
  if (const auto refused = why_not_use(world, user, target)) return refused->text;
  const InteractableDef& def = *world.get<Interactable>(target)->def;
  const auto about = [&](const std::string& key, Entity item) {
    const hud::Phrase label = world.get<Item>(item) != nullptr ? label_of(world, item) : hud::Phrase{"item.thing"};
    return hud::Phrase{key, Value::table({{"item", to_value(label)}})};
  };
  if (def.does == Does::Trade) {
    const Entity item = item_to_trade(world, user, target);
    return about(character::holder_of(world, item) == user ? "interact.give" : "interact.take", item);
  }
  if ((is_on(world, target) || seat_of(world, user) == target) && !def.prompt_when_on.empty())
    return {def.prompt_when_on};
  return about(def.prompt, def.needs.empty() ? target : find_item(world, user, def.needs));
}

void show_prompt(World& world) {
  UsePrompt* prompt = world.get<UsePrompt>(world.player());
  if (prompt == nullptr) return;
  prompt->items = items_of(world, prompt->entity);
  const Entity before = std::exchange(
      prompt->target, world::is_doing(world, prompt->entity, "use") ? Entity{} : best_to_use(world, prompt->entity));
  if (!prompt->target) return before ? hud::hide(world, hud::NoticeKind::Prompt, prompt->def->control) : void();
  hud::show(world, {.kind = hud::NoticeKind::Prompt,
                    .id = prompt->def->control,
                    .text = prompt_for(world, prompt->entity, prompt->target),
                    .position = grip_point(world, prompt->entity, prompt->target) + y_axis * 0.35f});
}

}  // namespace

Entity best_to_use(const World& world, Entity user) {
  if (user == world.player() && world::in_scene(world)) return {};  // There the control moves the talk on.
  Entity best;
  float best_rank = std::numeric_limits<float>::max();
  for (const Interactable& usable : world.all<Interactable>()) {
    const auto ranked = world.alive(usable.entity) ? rank(world, user, usable) : std::nullopt;
    if (!ranked || *ranked >= best_rank) continue;
    best = usable.entity;
    best_rank = *ranked;
  }
  return best;
}

void register_prompts(world::Registry& registry) {
  registry.add_component<UsePrompt>();
  registry.add_system(world::Phase::Interaction, "use_prompt", show_prompt);
}

}  // namespace gambol::interact
