#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/hud/text.hpp"
#include "gambol/world/component.hpp"

/// A character who goes with the player and takes orders; see docs/companion.md.
namespace gambol::ai {

/// Each is carried out by the companion's action of the same name, but for `Do`, which names its own.
enum class OrderKind : std::uint8_t { MoveTo, Follow, PickUp, Use, Wait, HoldHands, Do };
std::span<const std::string_view> enum_names(OrderKind /*unused*/);

struct Order {
  OrderKind kind = OrderKind::Wait;
  Entity target;                 ///< To follow or hold hands with, null means the player.
  std::optional<Vec3> position;  ///< To move to, in place of a target.
  float duration_s = 0.0f;       ///< To wait. Zero is until the next order.
  std::string action;            ///< To do.

  /// Whether it goes on until there is another.
  bool is_standing() const;
  void visit_fields(FieldVisitor& visit);
};

struct CompanionDef {
  bool follows = true;  ///< At first, and on entering a room.
  float follow_m = 1.5f;
  float hurry_m = 5.0f;   ///< It runs to what is further off than this.
  float fetch_m = 10.0f;  ///< How far it will go by itself for an item that an order needs.
  float near_m = 5.0f;    ///< It leaves a room with the player if the walk to them is no longer than this.
  bool can_be_left = false;
  NameMap<std::string> reasons;  ///< What it says when it is stopped by something with this name, prefab or tag.
  NameMap<std::string> on_send;  ///< The action that it does when it is sent to such a thing.
  bool signs = true;
  Color color{{1.0f, 0.7f, 0.3f}};

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

struct Companion : world::Component<CompanionDef> {
  static constexpr std::string_view name = "companion";

  /// Internal: something that it has put on its action stack.
  struct Task {
    enum class Role : std::uint8_t {
      Order,
      Step,      ///< What lies below cannot go on until this is done.
      Courtesy,  ///< It does not matter how this ends.
    };
    Order order;
    Role role = Role::Order;
    std::optional<Vec3> place;  ///< Where it will stand to use something.

    void visit_fields(FieldVisitor& visit);
  };

  /// Why it could not do something.
  struct Setback {
    std::string reason;
    hud::Phrase text;
    Entity obstacle;

    void visit_fields(FieldVisitor& visit);
  };

  std::vector<Order> orders;  ///< The first is the one in hand.
  std::vector<Task> tasks;    ///< Bottom first.
  std::int64_t order_ticks = 0;
  int steps_taken = 0;
  bool last_succeeded = false;     ///< These two are of the task that ended last.
  std::optional<Setback> refused;  ///< By what it was using.
  std::optional<Setback> gave_up;  ///< Until it has a new order, or can follow again.
  std::int64_t gave_up_ticks = 0;

  Entity curious_about;
  std::int64_t curious_ticks = 0;
  bool hand_in_hand = false;
  bool afraid = false;
  bool outside = false;  ///< It has found no room to come in yet, and is out of sight and out of the way.
  Entity held_doorway;
  Vec3 beside_m{0.0f};  ///< Where it was, relative to the player, as they left the last room.

  std::string sign;  ///< The icon over its head.
  Entity goal_ring, path_dots;
  int markers = 0;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_destroy(world::World& world);
};
std::span<const std::string_view> enum_names(Companion::Task::Role /*unused*/);

enum class Queueing : std::uint8_t { Replace, Append };

/// It begins on the next tick, or in its turn. The error, for an order that makes no sense, has no location.
Result<> give_order(world::World& world, Entity companion, Order order, Queueing queueing = Queueing::Replace);

/// What sending the companion to a thing has it do there, by its `on_send`. Empty if that names nothing for it.
std::string action_on_send(const world::World& world, Entity companion, Entity thing);

/// It stops where it is, and waits.
void cancel_orders(world::World& world, Entity companion);

}  // namespace gambol::ai
