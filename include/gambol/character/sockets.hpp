#pragma once

#include <optional>

#include "gambol/world/component.hpp"

/// Holding one entity on a joint of another. Both must be in the current room.
namespace gambol::character {

/// A place on a model where another entity can be held.
struct SocketDef {
  std::string joint_name;  ///< A role or a node. With none, a humanoid's usual socket of this name is adjusted.
  Vec3 offset_m{0.0f};
  Vec3 rotation_deg{0.0f};  ///< About X, then Y, then Z.

  // Set by link().
  int joint = 0;
  Transform on_joint;

  void visit_fields(FieldVisitor& visit);
};

/// A humanoid also has `left_hand`, `right_hand`, `hip`, `back`, `mouth`, `left_shoulder` and `right_shoulder`.
struct SocketsDef {
  NameMap<SocketDef> sockets;

  void visit_fields(FieldVisitor& visit) { visit.walk(sockets); }
  void link(world::Linker& linker);
};

struct Sockets : world::Component<SocketsDef> {
  static constexpr std::string_view name = "sockets";

  NameMap<Entity> items;  ///< By socket.

  void visit_fields(FieldVisitor& visit) { visit("items", items); }
  void on_teleport(world::World& world) const;
  void on_destroy(world::World& world) const;
};

/// In the world. Nothing if the entity has no socket of that name.
std::optional<Transform> socket_transform(const world::World& world, Entity holder, std::string_view socket);

/// Null if it is empty.
Entity item_in(const world::World& world, Entity holder, std::string_view socket);

/// Null if it is in no socket.
Entity holder_of(const world::World& world, Entity item);

/// Makes an item follow a socket, and stop being solid. It leaves any socket that it was in, and what this one held is
/// dropped. The error has no location.
Result<> attach(world::World& world, Entity item, Entity holder, std::string_view socket);

/// Lets it go where it is. Does nothing if it is not held.
void detach(world::World& world, Entity item);

}  // namespace gambol::character
