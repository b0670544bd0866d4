#include <fmt/format.h>

#include "companion_parts.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/effects/dotted_line.hpp"
#include "gambol/hud/hud.hpp"
#include "gambol/world/controls.hpp"
#include "gambol/world/model.hpp"

/// What the player sees of a companion's mind.
namespace gambol::ai {
namespace {

using hud::NoticeKind;
using world::World;

constexpr std::int64_t brief_ticks = 2 * world::ticks_per_second;
constexpr float excuse_s = 3.5f;

std::string marker_id(Entity companion, int number) { return fmt::format("companion.{}.{}", companion.index, number); }

/// Following and holding hands go on for minutes, so their icons do not stay.
std::string overhead_icon(const Companion& self) {
  if (self.afraid) return "warning";
  if (self.gave_up && (!self.orders.empty() || self.gave_up_ticks < world::to_ticks(excuse_s))) return "question";
  if (self.orders.empty()) return icon_for(OrderKind::Wait);
  for (std::size_t i = self.tasks.size(); i-- > 1;) {
    const Companion::Task& task = self.tasks[i];
    if (task.role == Companion::Task::Role::Step && task.order.kind != OrderKind::Wait)
      return icon_for(task.order.kind);
  }
  const OrderKind kind = self.orders.front().kind;
  const bool lasting = kind == OrderKind::Follow || kind == OrderKind::HoldHands;
  return lasting && self.order_ticks > brief_ticks ? "" : icon_for(kind);
}

std::optional<Vec3> marked_place(const World& world, const Order& order) {
  if (order.is_standing() || order.kind == OrderKind::Wait) return std::nullopt;
  if (order.position || !world.alive(order.target)) return order.position;
  return character::focus_of(world, order.target) + y_axis * 0.2f;
}

void show_notices(World& world, Companion& self) {
  self.sign = overhead_icon(self);
  const auto marker = [&](int number, const std::string& icon) {
    return hud::Notice{
        .kind = NoticeKind::Marker, .id = marker_id(self.entity, number), .icon = icon, .color = self.def->color};
  };
  hud::Notice overhead = marker(0, self.sign);
  overhead.over = self.entity;
  self.sign.empty() ? hud::hide(world, NoticeKind::Marker, overhead.id) : hud::show(world, overhead);
  if (self.gave_up && self.gave_up_ticks == 0)
    hud::show(world, {.kind = NoticeKind::Bubble, .text = self.gave_up->text, .over = self.entity}, excuse_s);

  int shown = 0;
  for (std::size_t i = 0; i < self.orders.size(); ++i) {
    hud::Notice goal = marker(shown + 1, icon_for(self.orders[i].kind));
    goal.position = marked_place(world, self.orders[i]);
    if (!goal.position) continue;
    if (self.orders.size() > 1) goal.text = hud::Phrase::literal(std::to_string(i + 1));
    hud::show(world, goal);
    ++shown;
  }
  for (int stale = std::exchange(self.markers, shown); stale > shown; --stale)
    hud::hide(world, NoticeKind::Marker, marker_id(self.entity, stale));
}

/// Spawns, moves or destroys one of the things that it lays on the floor, and gives that. A script may have put any
/// entity in `sign`, so the companion may be gone afterwards.
Entity lay(World& world, Entity companion, Entity Companion::*sign, const char* prefab,
           const std::optional<Vec3>& place) {
  const Companion* self = world.get<Companion>(companion);
  if (self == nullptr) return {};
  if (const Entity laid = self->*sign; world.alive(laid)) {
    place ? world.set_transform(laid, {*place}) : world.destroy(laid);
    return laid;
  }
  const auto found = world.game().prefabs.find(prefab);
  if (!place || found == world.game().prefabs.end() || found->second->incomplete) return {};
  const Color color = self->def->color;
  const Entity made = world.spawn(*found->second, {*place});
  if (auto* model = world.get<world::Model>(made)) model->color = color;
  if (auto* owner = world.get<Companion>(companion)) owner->*sign = made;
  return made;
}

void show_route(World& world, Entity companion) {
  const Companion& self = *world.get<Companion>(companion);
  const bool errand = !self.tasks.empty() && !self.orders.empty() && !self.orders.front().is_standing() &&
                      self.tasks.front().role == Companion::Task::Role::Order;
  // It does an action from wherever it can, so there is no place to ring.
  const auto goal = errand && self.tasks.front().order.kind != OrderKind::Do ? goal_of(world, self, self.tasks.front())
                                                                             : std::nullopt;
  const std::span<const Vec3> ahead = route::route_ahead(world, companion);
  std::vector<Vec3> corners{world.transform(companion).position};
  corners.insert(corners.end(), ahead.begin(), ahead.end());

  lay(world, companion, &Companion::goal_ring, "goal_ring", goal ? std::optional{goal->position} : std::nullopt);
  const Entity dots =
      lay(world, companion, &Companion::path_dots, "path_dots", goal ? std::optional{corners.front()} : std::nullopt);
  if (auto* line = world.get<effects::DottedLine>(dots)) line->points = std::move(corners);
}

void show_signs(World& world) {
  for (std::size_t i = 0; i < world.all<Companion>().size(); ++i) {
    Companion& self = world.all<Companion>()[i];
    if (!is_present(world, self) || !self.def->signs) continue;
    if (world.fade() > 0.0f || world.outcome() != world::Outcome::Playing || world::in_scene(world) ||
        combat::is_dead(world, self.entity)) {
      remove_signs(world, self.entity);
      continue;
    }
    show_notices(world, self);
    show_route(world, self.entity);
  }
}

}  // namespace

const char* icon_for(OrderKind kind) {
  static constexpr std::array icons{"footsteps", "person", "hand", "hand", "hourglass", "hands", "bolt"};
  return icons[static_cast<std::size_t>(kind)];
}

void remove_signs(World& world, Entity companion) {
  Companion& self = *world.get<Companion>(companion);
  self.sign.clear();
  for (int number = std::exchange(self.markers, 0); number >= 0; --number)
    hud::hide(world, NoticeKind::Marker, marker_id(companion, number));
  for (const Entity laid : {std::exchange(self.goal_ring, {}), std::exchange(self.path_dots, {})}) world.destroy(laid);
}

void register_companion_signs(world::Registry& registry) {
  registry.add_system(world::Phase::Interaction, "companion_signs", show_signs);
}

}  // namespace gambol::ai
