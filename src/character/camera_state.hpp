#pragma once

#include <fmt/format.h>

#include "gambol/camera/director.hpp"
#include "gambol/character/camera_rigs.hpp"
#include "gambol/world/world.hpp"

namespace gambol::character {

struct CamerasDef {
  float blend_s = 0.8f;

  void visit_fields(FieldVisitor& visit) { visit("blend_s", blend_s, {0.0, 600.0}); }
};

/// Which rig has the screen.
struct Cameras : world::Component<CamerasDef> {
  static constexpr std::string_view name = "cameras";

  camera::Director director;
  Entity used;                        ///< See use_camera().
  std::optional<float> next_blend_s;  ///< A script's choice, for a change on this tick.
  std::int64_t player_teleports = -1;

  void visit_fields(FieldVisitor& visit);
  /// The entity `game` is teleported on entering a room.
  void on_teleport(world::World& world);
};

/// Null in a world that has no entity `game`.
template <class AnyWorld>
auto* cameras_of(AnyWorld& world) {
  const auto all = world.template all<Cameras>();
  return all.empty() ? nullptr : &all.front();
}

/// R is Rig or const Rig.
template <class R>
struct PlacedRig {
  R* rig = nullptr;
  Entity entity;
  std::string_view kind;

  /// What the director calls it, such as "orbit/3.1". It is short, so that it needs no allocation.
  std::string id() const {
    return fmt::format("{}/{}.{}", kind.substr(0, kind.rfind('_')), entity.index, entity.generation);
  }
};

/// Those in the room, in the order that settles ties: the more special kind first, and then the older.
template <class AnyWorld>
auto rigs_in(AnyWorld& world) {
  recycling::Vector<PlacedRig<std::conditional_t<std::is_const_v<AnyWorld>, const Rig, Rig>>> rigs;
  const auto add = [&](const auto& components) {
    for (auto& rig : components) {
      if (world.alive(rig.entity)) rigs.push_back({&rig, rig.entity, rig.name});
    }
  };
  add(world.template all<TwoShotCamera>());
  add(world.template all<FixedCamera>());
  add(world.template all<ShoulderCamera>());
  add(world.template all<FollowCamera>());
  add(world.template all<OrbitCamera>());
  return rigs;
}

/// Its `rig` is null if none is live.
template <class AnyWorld>
auto live_rig(AnyWorld& world) {
  const auto rigs = rigs_in(world);
  const Cameras* cameras = cameras_of(world);
  for (const auto& placed : rigs) {
    if (cameras != nullptr && placed.id() == cameras->director.live()) return placed;
  }
  return typename decltype(rigs)::value_type{};
}

/// What takes a rig from one of its arms to another, about the first one's centre.
inline camera::Turn turn_between(const camera::Turn& from, const camera::Turn& to) {
  return {from.center, wrap_angle(to.yaw_rad - from.yaw_rad), to.pitch_rad - from.pitch_rad};
}

void register_camera_calls(world::Registry& registry);

}  // namespace gambol::character
