#pragma once

#include "gambol/effects/effect.hpp"

namespace gambol::effects {

/// What effects look like at one moment, for any renderer. The simulation never makes or reads one.
struct Drawing {
  struct Sprite {
    const Look* look = nullptr;
    Vec3 position{0.0f};
    float size_m = 0.0f;
    Vec4 color{1.0f};  ///< Linear, with alpha.
    int frame = 0;
    float angle_rad = 0.0f;
    Vec3 streak_m{0.0f};       ///< Stretches it by this much, along this line.
    std::optional<Quat> flat;  ///< Lays it in this rotation's XZ plane. With none it faces the camera.
  };
  struct Trail {
    struct Point {
      Vec3 position;
      float width_m;
      Vec4 color;
      float age;  ///< From 0 to 1.
    };

    const Look* look = nullptr;
    std::vector<Point> points;  ///< Newest first.
  };

  std::vector<Sprite> sprites;
  std::vector<Trail> trails;

  /// The same emission and time give the same sprites, whatever was drawn before. `tick` may have a fraction.
  void add(const EffectDef& def, const Emission& emission, double tick);
};

/// An effect's light as it is at a time. Nothing if it has none, or that has died away.
std::optional<Shine> shine_of(const EffectDef& def, const Emission& emission, double tick);

}  // namespace gambol::effects
