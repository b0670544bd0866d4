#pragma once

#include <optional>

#include "gambol/character/mover.hpp"
#include "gambol/nav/crowd.hpp"
#include "gambol/nav/route.hpp"
#include "gambol/route/steering.hpp"

namespace gambol::nav {
class Mesh;
}  // namespace gambol::nav

namespace gambol::route {

inline std::span<const std::string_view> enum_names(Progress /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"moving", "arrived", "unreachable", "stuck"});
  return names;
}

/// Lets a mover find its way. Its size is the mover's.
struct NavigatorDef {
  bool crawls = true;  ///< It ducks or crawls where the ceiling is low.
  bool jumps = true;   ///< It takes links that jump or drop.
  bool avoids = true;  ///< It goes round other characters.
  float stuck_s = 2.0f;
  float cell_m = 0.0f;  ///< See nav::AgentSettings.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// The state of an unbroken run of ticks on which a character is steered.
struct Journey {
  Goal goal;
  Progress progress = Progress::Moving;

  std::optional<Goal> planned_for;
  nav::Route route;
  std::uint64_t signature = 0;  ///< Of the level round the route, when that was planned.
  std::int64_t route_ticks = 0;

  Vec3 wanted_mps{0.0f};  ///< Were it alone.
  nav::Swerve swerve = nav::no_swerve;
  Vec3 room_at{0.0f};  ///< Where it last looked for walls to swerve into, and how far off the nearest was.
  std::optional<float> room_m;
  std::optional<Vec3> headway_at;  ///< Where it last got further in the way that it wanted to go.
  std::int64_t stalled_ticks = 0;
  bool leaping = false;

  // These last from a call until the movement phase is over.
  bool steered = false;
  bool announces = false;                       ///< Sends `arrived` if this tick's move gets it there.
  std::optional<character::Stance> own_stance;  ///< What it wanted before the route made it stoop.

  // These follow from the state above.
  std::array<nav::Swerve, 3> swerves{nav::no_swerve, nav::no_swerve, nav::no_swerve};
  std::pair<const nav::Mesh*, std::uint64_t> signature_checked;  ///< With the level's revision.

  void visit_fields(FieldVisitor& visit);
};

struct Navigator : world::Component<NavigatorDef> {
  static constexpr std::string_view name = "navigator";

  std::optional<Journey> journey;

  void visit_fields(FieldVisitor& visit) { visit("journey", journey); }
  void on_teleport(world::World& world);
  void on_change(world::World& world);
};

}  // namespace gambol::route
