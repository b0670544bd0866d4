#include "gambol/character/sockets.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/character/grip.hpp"
#include "gambol/character/hand.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using world::World;

/// Returns whether it was in one.
bool leave_socket(World& world, Entity item) {
  Sockets* sockets = world.get<Sockets>(holder_of(world, item));
  return sockets != nullptr &&
         std::erase_if(sockets->items, [&](const auto& entry) { return entry.second == item; }) > 0;
}

void set_item_solid(World& world, Entity item, bool solid) {
  if (auto* body = world.get<world::Body>(item)) body->set_solid(world, solid);
}

std::optional<anim::Side> side_of_hand(std::string_view socket) {
  for (const anim::Side side : anim::both_sides) {
    if (socket == hand_socket(side)) return side;
  }
  return std::nullopt;
}

/// Where an item is while a socket that exists holds it.
Transform place_in_socket(const World& world, Entity holder, std::string_view socket, Entity item) {
  const Transform place = socket_transform(world, holder, socket).value();
  const Grip* grip = side_of_hand(socket) ? world.get<Grip>(item) : nullptr;
  return grip != nullptr ? place.to_world(grip->held.to_local(Transform{})) : place;
}

/// Keeps to the side from which the hand has come, so that the item does not spin as it is taken.
void close_hand_on(World& world, Entity item, Entity holder, std::string_view socket) {
  Grip* grip = world.get<Grip>(item);
  const auto side = side_of_hand(socket);
  if (grip == nullptr || !side) return;
  const Transform hand = world.transform(item).to_local(socket_transform(world, holder, socket).value());
  grip->held = grip->def->hand_at(*side, grip->def->offset_m, yaw_of(hand.rotation * z_axis));
}

void carry_items(World& world) {
  for (Sockets& sockets : world.all<Sockets>()) {
    std::erase_if(sockets.items, [&](const auto& entry) {
      return !world.alive(entry.second) || !sockets.def->sockets.contains(entry.first);
    });
    for (const auto& [socket, item] : sockets.items) {
      world.set_transform(item, place_in_socket(world, sockets.entity, socket, item));
      world.set_tag(item, world::traveller_tag,
                    sockets.entity == world.player() || world.has_tag(sockets.entity, world::traveller_tag));
    }
  }
}

Value call_attach(World& world, world::Arguments& arguments) {
  const Entity item = arguments.entity("item");
  const Entity holder = arguments.entity("holder");
  world::or_call_error(attach(world, item, holder, arguments.next_or<std::string>("socket", "right_hand")));
  return {};
}

Value call_detach(World& world, world::Arguments& arguments) {
  detach(world, arguments.entity("item"));
  return {};
}

Result<> check_socket(const World& world, Entity holder, std::string_view socket) {
  const Sockets* sockets = world.get<Sockets>(holder);
  if (sockets != nullptr && sockets->def->sockets.contains(socket)) return {};
  return fail({}, fmt::format("'{}' has no socket named '{}'", world.info(holder).name, socket),
              suggest_name(socket, sockets != nullptr ? keys_of(sockets->def->sockets) : std::vector<std::string>{},
                           "add it to [sockets] in the prefab"));
}

Value call_item_in(World& world, world::Arguments& arguments) {
  const Entity holder = arguments.entity("holder");
  const auto socket = arguments.next<std::string>("socket");
  world::or_call_error(check_socket(world, holder, socket));
  const Entity item = item_in(world, holder, socket);
  return item ? Value{item} : Value{};
}

}  // namespace

void Sockets::on_teleport(World& world) const {
  for (const auto& [socket, item] : items) {
    // An item that holds things itself is only moved, since a script could have two hold each other.
    if (def->sockets.contains(socket) && world.alive(item) && world.get<Sockets>(item) == nullptr)
      world.teleport(item, place_in_socket(world, entity, socket, item));
  }
}

void Sockets::on_destroy(World& world) const {
  for (const auto& [socket, item] : NameMap<Entity>{items}) detach(world, item);
}

std::optional<Transform> socket_transform(const World& world, Entity holder, std::string_view socket) {
  const Sockets* sockets = world.get<Sockets>(holder);
  if (sockets == nullptr) return std::nullopt;
  const auto match = sockets->def->sockets.find(socket);
  if (match == sockets->def->sockets.end()) return std::nullopt;
  const Transform place = joint_transform(world, holder, match->second.joint).to_world(match->second.on_joint);
  return Transform{place.position, glm::normalize(place.rotation)};
}

Entity item_in(const World& world, Entity holder, std::string_view socket) {
  const Sockets* sockets = world.get<Sockets>(holder);
  if (sockets == nullptr) return {};
  const auto match = sockets->items.find(socket);
  return match != sockets->items.end() && world.alive(match->second) ? match->second : Entity{};
}

Entity holder_of(const World& world, Entity item) {
  for (const Sockets& sockets : world.all<Sockets>()) {
    const auto is_item = [&](const auto& entry) { return entry.second == item; };
    if (world.alive(sockets.entity) && std::ranges::any_of(sockets.items, is_item)) return sockets.entity;
  }
  return {};
}

Result<> attach(World& world, Entity item, Entity holder, std::string_view socket) {
  if (Result<> known = check_socket(world, holder, socket); !known) return known;
  if (world.get<Mover>(item) != nullptr)
    return fail({}, fmt::format("'{}' moves by itself, so it cannot be held", world.info(item).name),
                "attach a prefab with no mover");
  Entity above = holder;
  for (std::size_t depth = 0; above && above != item && depth < world.all<Sockets>().size(); ++depth)
    above = holder_of(world, above);
  if (above == item)
    return fail({}, fmt::format("'{}' would end up holding itself", world.info(item).name), "detach the holder first");

  if (const Entity displaced = item_in(world, holder, socket); displaced != item) detach(world, displaced);
  const bool handed_over = leave_socket(world, item);
  world.get<Sockets>(holder)->items[std::string{socket}] = item;
  set_item_solid(world, item, false);
  close_hand_on(world, item, holder, socket);
  if (!handed_over) world.teleport(item, place_in_socket(world, holder, socket, item));
  return {};
}

void detach(World& world, Entity item) {
  if (!world.alive(item) || !leave_socket(world, item)) return;
  world.set_tag(item, world::traveller_tag,
                std::ranges::count(world.info(item).prefab->tags, world::traveller_tag) > 0);
  set_item_solid(world, item, true);
}

void register_sockets(world::Registry& registry) {
  using enum world::Call::Effect;
  registry.add_component<Sockets>();
  registry.add_component<Grip>();
  registry.add_system(world::Phase::Ik, "sockets", carry_items);
  registry.add_call({"attach", Changes, call_attach});
  registry.add_call({"detach", Changes, call_detach});
  registry.add_call({"item_in", Looks, call_item_in});
}

}  // namespace gambol::character
