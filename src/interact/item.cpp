#include "gambol/interact/item.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/hand.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/conditions.hpp"
#include "parts.hpp"

namespace gambol::interact {
namespace {

using character::hand_socket;
using character::item_in;
using world::World;

constexpr std::array<std::string_view, 4> carrying_sockets{"right_hand", "left_hand", holsters[0], holsters[1]};

bool is_empty_socket(const World& world, Entity holder, std::string_view socket) {
  return character::socket_transform(world, holder, socket) && !item_in(world, holder, socket);
}

std::optional<physics::Hit> ground_under(const World& world, const Vec3& point, float depth_m, Entity ignore) {
  return world.physics().cast_ray(point, point - y_axis * depth_m,
                                  {physics::layer_bit(physics::Layer::Bodies), ignore});
}

void update_items(World& world) {
  for (Item& item : world.all<Item>()) {
    item.holder = character::holder_of(world, item.entity);
    if (item.holder) item.rests_on = {};
    if (world.alive(item.rests_on))
      world.set_transform(item.entity, world.transform(item.rests_on).to_world(item.resting_place));
  }
}

Entity next_item(World& world, world::Arguments& arguments) {
  const Entity item = arguments.entity("item");
  if (world.get<Item>(item) != nullptr) return item;
  throw world::CallError{fmt::format("'{}' is not an item", world.info(item).name), "give its prefab an [item] table"};
}

Value call_items_of(World& world, world::Arguments& arguments) {
  const std::vector<Entity> items = items_of(world, arguments.entity("holder"));
  return Value::List(items.begin(), items.end());
}

Value call_find_item(World& world, world::Arguments& arguments) {
  const Entity holder = arguments.entity("holder");
  const Entity item = find_item(world, holder, arguments.next<std::string>("word"));
  return item ? Value{item} : Value{};
}

Value call_give_item(World& world, world::Arguments& arguments) {
  const Entity receiver = arguments.entity("receiver");
  return give_item(world, receiver, next_item(world, arguments)).has_value();
}

Value call_drop_item(World& world, world::Arguments& arguments) {
  drop_item(world, next_item(world, arguments));
  return {};
}

}  // namespace

void ItemDef::visit_fields(FieldVisitor& visit) {
  visit("label", label);
  visit("icon", icon);
  visit("holstered", holstered);
}

void ItemDef::link(world::Linker& linker) {
  hud::check_text({label}, "label", linker);
  if (linker.prefab().def<character::Mover>() != nullptr)
    linker.error("", "an item cannot move by itself", "remove its mover");
}

void Item::visit_fields(FieldVisitor& visit) {
  visit("holder", holder);
  visit("offered", offered);
  visit("rests_on", rests_on);
  visit("resting_place", resting_place, world::level_extent);
}

void Item::on_spawn(World& world) {
  rests_on = {};
  if (world.get<world::Body>(entity) != nullptr) return;
  const Transform& placed = world.transform(entity);
  const auto ground = ground_under(world, placed.position + y_axis * 0.05f, 0.15f, entity);
  const auto* body = ground ? world.get<world::Body>(ground->owner) : nullptr;
  if (body == nullptr || body->def->motion == physics::Motion::Fixed) return;
  rests_on = ground->owner;
  resting_place = world.transform(rests_on).to_local(placed);
}

std::vector<Entity> items_of(const World& world, Entity holder) {
  std::vector<Entity> items;
  for (const std::string_view socket : carrying_sockets) {
    if (const Entity held = item_in(world, holder, socket); world.get<Item>(held) != nullptr) items.push_back(held);
  }
  return items;
}

Entity find_item(const World& world, Entity holder, const std::string& word) {
  for (const Entity item : items_of(world, holder)) {
    if (world::answers_to(world, item, word)) return item;
  }
  return {};
}

bool has_room_for_item(const World& world, Entity holder) {
  return std::ranges::any_of(carrying_sockets,
                             [&](std::string_view socket) { return is_empty_socket(world, holder, socket); });
}

std::optional<std::string> free_holster(const World& world, Entity holder) {
  for (const std::string_view socket : holsters) {
    if (is_empty_socket(world, holder, socket)) return std::string{socket};
  }
  return std::nullopt;
}

Result<> give_item(World& world, Entity receiver, Entity item, std::optional<anim::Side> hand) {
  const Entity giver = character::holder_of(world, item);
  if (giver == receiver) return {};
  std::vector<std::string_view> sockets{hand_socket(hand.value_or(character::better_hand(world, receiver, {})))};
  sockets.insert(sockets.end(), carrying_sockets.begin(), carrying_sockets.end());
  const auto socket =
      std::ranges::find_if(sockets, [&](std::string_view name) { return is_empty_socket(world, receiver, name); });
  if (socket == sockets.end())
    return fail({}, fmt::format("'{}' can carry no more", world.info(receiver).name), "have it drop something first");
  return character::attach(world, item, receiver, *socket).map([&] {
    world.get<Item>(item)->rests_on = {};
    world.emit(
        giver ? world::Event{"handed_over", Value::table({{"entity", giver}, {"target", receiver}, {"item", item}})}
              : world::Event{"picked_up", Value::table({{"entity", receiver}, {"target", item}})});
  });
}

Vec3 place_to_drop(const World& world, Entity holder) {
  constexpr float ahead_m = 0.3f;
  constexpr float step_m = 0.3f;
  const Transform& own = world.transform(holder);
  const Vec3 above = own.to_world(Vec3{0.0f, step_m, ahead_m});
  const bool walled = world.physics()
                          .cast_ray(own.position + y_axis * step_m, above + own.rotation * z_axis * 0.1f,
                                    physics::blocking_characters(holder))
                          .has_value();
  // Over a ledge too it goes by its own feet, so that a key cannot be lost.
  const auto ground = walled ? std::nullopt : ground_under(world, above, 2 * step_m, holder);
  if (ground) return ground->position;
  const auto below = ground_under(world, own.position + y_axis * 0.1f, 1000.0f, holder);
  return below ? below->position : own.position;
}

void drop_item(World& world, Entity item, const std::optional<Vec3>& place) {
  const Entity holder = character::holder_of(world, item);
  if (!holder) return;
  character::detach(world, item);
  const auto* model = world.get<world::Model>(item);
  const float underside_m = model != nullptr && !model->def->bounds.empty() ? model->def->bounds.min.y : 0.0f;
  world.teleport(item, {(place ? *place : place_to_drop(world, holder)) - y_axis * underside_m,
                        yaw_rotation(yaw_of(world.transform(item).rotation))});
  world.emit({"dropped", Value::table({{"entity", holder}, {"target", item}})});
}

hud::Phrase label_of(const World& world, Entity item) { return {world.get<Item>(item)->def->label}; }

Entity item_to_trade(const World& world, Entity user, Entity partner) {
  for (const auto& [from, to] : {std::pair{partner, user}, std::pair{user, partner}}) {
    const std::vector<Entity> items = items_of(world, from);
    if (!items.empty() && has_room_for_item(world, to)) return items.front();
  }
  return {};
}

void register_items(world::Registry& registry) {
  using enum world::Call::Effect;
  registry.add_component<Item>();
  registry.add_system(world::Phase::Interaction, "items", update_items);
  registry.add_call({"items_of", Looks, call_items_of});
  registry.add_call({"find_item", Looks, call_find_item});
  registry.add_call({"give_item", Changes, call_give_item});
  registry.add_call({"drop_item", Changes, call_drop_item});
}

}  // namespace gambol::interact
