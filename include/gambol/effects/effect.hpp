#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gambol/effects/light.hpp"
#include "gambol/world/linker.hpp"

/// Effects as a game's files define them, and as they play. Places are relative to the effect, in metres.
namespace gambol::effects {

/// A PNG or JPEG file. Only its header has been read: a world with no window never decodes one.
using ImageFile = std::shared_ptr<const world::LoadedFile>;

/// How a sprite, particle or trail is drawn. The values of each list are spread evenly over its life.
struct Look {
  std::string sheet = "effects/dot.png";
  int columns = 1;  ///< Frames run along the rows, from the top left.
  int rows = 1;
  std::vector<float> sizes_m{0.3f};
  std::vector<Color> colors{Color{}};
  std::vector<float> opacities{1.0f};
  float glow = 0.0f;      ///< Above zero it shines this brightly. At zero the room lights it.
  bool additive = false;  ///< Adds its light to what is behind it, and hides nothing.

  ImageFile image;  ///< Set on loading.

  int frame_count() const { return columns * rows; }
  void visit_fields(FieldVisitor& visit);
};

/// One picture, which stays on the effect wherever that goes.
struct SpriteDef {
  Look look;
  float life_s = 1.0f;  ///< To run through its sheet.
  bool loop = false;
  bool flat = false;  ///< Lies across the effect's +Y, and does not face the camera.
  Vec3 offset_m{0.0f};

  void visit_fields(FieldVisitor& visit);
};

/// Each pair is the least and the most that one particle may get.
struct ParticlesDef {
  Look look;
  int count = 0;       ///< At once, when the effect begins.
  float per_s = 0.0f;  ///< For as long as it lasts.
  float delay_s = 0.0f;
  Vec2 life_s{1.0f};
  Vec2 scale{0.75f, 1.25f};
  float frames_per_s = 0.0f;  ///< Loops the sheet from a random frame. At zero it plays once in a life.
  Vec3 offset_m{0.0f};
  Vec3 area_m{0.0f};  ///< The size of the ellipsoid in which they are born.
  Vec3 direction = y_axis;
  Vec2 spread_deg{0.0f, 180.0f};  ///< Away from `direction`.
  Vec2 speed_mps{0.0f};
  float gravity_mps2 = 0.0f;  ///< Negative rises.
  float drag_per_s = 0.0f;
  float wander_m = 0.0f;
  float spin_deg_per_s = 0.0f;  ///< The most, either way. With none they stay upright.
  float streak_s = 0.0f;        ///< Draws each as long as the way that it goes in this time.

  void visit_fields(FieldVisitor& visit);
};

/// A ribbon along the way that the effect has come.
struct TrailDef {
  Look look{.sheet = "effects/band.png"};
  float life_s = 0.4f;

  void visit_fields(FieldVisitor& visit);
};

/// One file of effects/.
struct EffectDef {
  std::vector<SpriteDef> sprites;
  std::vector<ParticlesDef> particles;
  std::vector<TrailDef> trails;
  std::optional<LightDef> light;
  std::optional<float> duration_s;  ///< None if it goes on until it is stopped. Loading sets it for a mere burst.

  // Set on loading.
  float linger_s = 0.0f;  ///< How long some of it may show after it has stopped.
  float reach_m = 0.0f;   ///< How far any of it may be from where the effect has been, at a scale of one.
};

/// One playing of an effect. No particle is stored: all that shows follows from this and the time. See drawing.hpp.
struct Emission {
  struct Step {
    std::int64_t tick = 0;
    Transform transform;

    void visit_fields(FieldVisitor& visit);
  };

  std::string effect;
  std::int64_t seed = 0;
  std::int64_t began_tick = 0;
  std::optional<std::int64_t> stopped_tick;
  float scale = 1.0f;
  Color color;
  std::vector<Step> path;  ///< Where it has been, as far back as still shows. One step if it stands still.

  /// Where it was at a time, which may lie between ticks.
  Transform at(double tick) const;
  void move_to(const Transform& transform, std::int64_t tick, const EffectDef& def);
  /// How long after its beginning it stops giving off anything. Infinite if that is not known yet.
  double active_s(const EffectDef& def) const;
  bool is_over(const EffectDef& def, std::int64_t tick) const;

  void visit_fields(FieldVisitor& visit);
};

}  // namespace gambol::effects
