#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gambol/input/controls.hpp"
#include "gambol/world/registry.hpp"

/// What a game is made of. It is constant, and any number of worlds can share it.
namespace gambol::world {

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_s = 1.0f / ticks_per_second;

/// The nearest whole number of ticks.
inline std::int64_t to_ticks(float seconds) { return std::llround(double{seconds} * ticks_per_second); }

/// Where things may be put. At its edge a float resolves only 8 mm.
inline constexpr Range level_extent{-1e5, 1e5};
inline constexpr std::size_t max_entities = 100'000;
inline constexpr std::string_view default_spawn = "spawn";

/// The constant part of an entity: its components' definitions, with inheritance and a level's overrides applied.
struct Prefab {
  /// Internal.
  struct Part {
    std::size_t type;  ///< In Registry::components().
    detail::TypeKey key;
    std::shared_ptr<void> def;
  };

  std::string id;    ///< What saves call it: its name, or "room/entity" where a level has changed it.
  std::string name;  ///< What events call it.
  std::vector<std::string> tags;
  std::vector<Part> parts;  ///< Internal: in the order of their types.
  /// What it lacks, if it is only a base for others and cannot be spawned as it is.
  std::optional<Error> incomplete;

  /// Null if it has no such component.
  template <class C>
  const typename C::Def* def() const {
    for (const Part& part : parts) {
      if (part.key == detail::type_key<C>()) return static_cast<const typename C::Def*>(part.def.get());
    }
    return nullptr;
  }
};

struct Placement {
  std::string name;  ///< Unique in its room.
  const Prefab* prefab = nullptr;
  Transform transform;
};

struct SunDef {
  float yaw_deg = 215.0f;  ///< The direction in which it stands.
  float elevation_deg = 48.0f;
  Color color{{1.0f, 0.93f, 0.82f}};
  float intensity = 1.0f;

  /// Towards the sun.
  Vec3 direction() const {
    return yaw_rotation(to_radians(yaw_deg)) * axis_rotation(x_axis, -to_radians(elevation_deg)) * z_axis;
  }

  void visit_fields(FieldVisitor& visit) {
    visit("yaw_deg", yaw_deg);
    visit("elevation_deg", elevation_deg, {0.0, 90.0});
    visit("color", color);
    visit("intensity", intensity, non_negative);
  }
};

struct SkyDef {
  Color zenith{{0.13f, 0.32f, 0.74f}};
  Color horizon{{0.66f, 0.77f, 0.88f}};
  float ambient = 0.5f;  ///< How much it lights what the sun does not.
  float clouds = 0.4f;   ///< The share of it that they cover.
  float stars = 0.0f;

  void visit_fields(FieldVisitor& visit) {
    visit("zenith", zenith);
    visit("horizon", horizon);
    visit("ambient", ambient, non_negative);
    visit("clouds", clouds, zero_to_one);
    visit("stars", stars, zero_to_one);
  }
};

struct FogDef {
  std::optional<Color> color;    ///< With none, that of the horizon.
  float density_per_m = 0.004f;  ///< Of what is d metres away, exp(-density * d) shows.

  void visit_fields(FieldVisitor& visit) {
    visit("color", color);
    visit("density_per_m", density_per_m, {0.0, 10.0});
  }
};

struct RoomDef {
  std::string name;
  std::vector<Placement> placements;
  SunDef sun;
  SkyDef sky;
  FogDef fog;
  float wind_mps = 2.0f;         ///< It sways foliage, and moves nothing in the simulation.
  float fall_limit_m = -100.0f;  ///< What drops below this height goes back to where it started.
  NameMap<std::size_t> places;   ///< Internal. In `placements`, by name; add() keeps it.

  void add(Placement placement);
  /// Null if there is none of that name.
  const Placement* find(std::string_view placement) const;
};

struct GameDef {
  Registry registry;
  std::string title;
  std::string id;          ///< What its saves are marked with.
  std::string start_room;  ///< It has a placement named `spawn`.
  const Prefab* player = nullptr;
  const Prefab* rules = nullptr;  ///< The entity named `game`, which goes everywhere and carries the game's script.
  float gravity_mps2 = 15.0f;     ///< For rigid bodies. Above Earth's, which looks slow beside a game's jump.
  input::ControlsDef controls;
  NameMap<std::unique_ptr<Prefab>> prefabs;  ///< By id.
  NameMap<RoomDef> rooms;

  /// Those that can be named in a file or a script.
  std::vector<std::string> prefab_names() const;
  /// Where a traveller arrives, or why there is no such place. The error has no location.
  Result<const Placement*> find_spawn(std::string_view room, std::string_view spawn) const;
};

}  // namespace gambol::world
