#pragma once

#include <optional>
#include <string>

#include "gambol/nav/route.hpp"
#include "gambol/world/component.hpp"

/// What an author can say about routes that a level's shape does not.
namespace gambol::route {

/// A box that stands on its entity's position, and that routes keep out of. It is not solid.
struct ObstacleDef {
  Vec3 size_m{2.0f};
  std::string tag;  ///< With one, only those that have it keep out.
  bool enabled = true;

  void visit_fields(FieldVisitor& visit);
};

struct Obstacle : world::Component<ObstacleDef> {
  static constexpr std::string_view name = "obstacle";

  bool enabled = true;

  void on_spawn(world::World& /*world*/) { enabled = def->enabled; }
  void visit_fields(FieldVisitor& visit) { visit("enabled", enabled); }
};

/// A way from its entity's position to another, for those whose movers can manage it.
struct RouteLinkDef {
  std::string to;            ///< The name of what stands at the other end.
  std::optional<Vec3> to_m;  ///< Or that end, relative to the entity.
  nav::Gait gait = nav::Gait::Jump;
  bool both_ways = true;
  std::string tag;  ///< With one, only those that have it take the link.
  bool enabled = true;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct RouteLink : world::Component<RouteLinkDef> {
  static constexpr std::string_view name = "route_link";

  bool enabled = true;

  /// Nothing while what it names is missing.
  std::optional<Vec3> far_end(const world::World& world) const;

  void on_spawn(world::World& /*world*/) { enabled = def->enabled; }
  void visit_fields(FieldVisitor& visit) { visit("enabled", enabled); }
};

}  // namespace gambol::route
