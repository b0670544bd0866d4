#pragma once

#include <cstdint>

#include "gambol/core/fields.hpp"
#include "gambol/core/handle.hpp"
#include "gambol/physics/shape.hpp"

/// What a Scene is given: bodies and hinges, in metres, kilograms and seconds, with +Y up.
namespace gambol::physics {

using BodyId = Handle<struct BodyTag>;

/// What a body can stand in the way of.
enum class Layer : std::uint8_t { Characters, Bodies, Camera, Sight };

inline std::span<const std::string_view> enum_names(Layer /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"characters", "bodies", "camera", "sight"});
  return names;
}

using Layers = std::uint8_t;
constexpr Layers layer_bit(Layer layer) { return static_cast<Layers>(1U << static_cast<unsigned>(layer)); }
inline constexpr Layers solid_layers = layer_bit(Layer::Characters) | layer_bit(Layer::Bodies);
inline constexpr Layers all_layers = solid_layers | layer_bit(Layer::Camera) | layer_bit(Layer::Sight);

enum class Motion : std::uint8_t {
  Fixed,   ///< Level geometry.
  Driven,  ///< Goes where it is put, and pushes free bodies aside: a lift, or a character.
  Free,    ///< Falls, slides and tumbles.
};

struct BodyDef {
  Shape shape;
  Motion motion = Motion::Fixed;
  Layers blocks = all_layers;
  float mass_kg = 1.0f;  ///< These four matter for free bodies.
  float friction = 0.6f;
  float bounce = 0.0f;
  float spin_damping = 0.1f;   ///< The share of its spin that it loses in a second. With none, a ball rolls for ever.
  bool keeps_heading = false;  ///< Nothing can turn it about the up axis.
  /// A driven capsule or sphere that holds no hinge. The solver hears of it only while a free body is near, so
  /// thousands cost little.
  bool is_character = false;
  Entity owner;  ///< Handed back by queries.
  /// Unique in its scene. Bodies are solved and reported in this order, never in the order that they were added,
  /// which differs between a run and its restored copy.
  std::uint64_t order = 0;
};

/// All that changes about a body, besides its transform.
struct BodyMotion {
  Vec3 velocity_mps{0.0f};
  Vec3 spin_rad_per_s{0.0f};
  bool asleep = false;
  float still_s = 0.0f;  ///< How long it has been nearly at rest. It falls asleep after two seconds.

  void visit_fields(FieldVisitor& visit) {
    visit("velocity_mps", velocity_mps, {-1e4, 1e4});
    visit("spin_rad_per_s", spin_rad_per_s, {-1e4, 1e4});
    visit("asleep", asleep);
    visit("still_s", still_s, non_negative);
  }
};

/// Lets a free body turn about one axis only: the +Z of a frame that is fixed in it, and in its holder.
struct HingeDef {
  BodyId body;
  BodyId holder;  ///< Null for the world.
  Transform frame_in_body;
  Transform frame_in_holder;
  float min_rad = 1.0f;  ///< With min above max it turns freely.
  float max_rad = -1.0f;
  float friction_nm = 0.0f;
};

}  // namespace gambol::physics
