#pragma once

#include <array>
#include <span>
#include <vector>

#include "gambol/core/math.hpp"

namespace gambol::nav {

/// Someone to keep clear of.
struct Walker {
  Vec3 position{0.0f};  ///< At the soles.
  Vec3 velocity_mps{0.0f};
  float radius_m = 0.3f;
  float height_m = 1.75f;
  bool solid = true;  ///< If not, nobody minds it.
};

/// What one of the walkers would do if it were alone.
struct Intent {
  std::size_t walker = 0;
  Vec3 wanted_mps{0.0f};                                          ///< Level.
  float way_left_m = 1e3f;                                        ///< It does not mind what lies beyond.
  std::size_t ignored = std::numeric_limits<std::size_t>::max();  ///< The walker that it is going to.
  float caution = 1.0f;  ///< Lower it as the walker is kept waiting, and it squeezes by.
};

/// A change to a wanted velocity: the share of it to keep, and the share of it to add towards the left.
using Swerve = Vec2;
inline constexpr Swerve no_swerve{1.0f, 0.0f};

inline Vec3 swerved(const Vec3& wanted_mps, const Swerve& swerve) {
  return wanted_mps * swerve.x + Vec3{wanted_mps.z, 0.0f, -wanted_mps.x} * swerve.y;
}

/// Steers walkers round each other. Each answer costs the same however many there are.
class Crowd {
 public:
  /// Where everyone is now. The span must last until the next call.
  void place(std::span<const Walker> walkers);

  /// The best swerve to each side and the best straight on, in order of merit. It knows nothing of walls, so take the
  /// first that they leave room for. Safe on several threads at once.
  std::array<Swerve, 3> swerves(const Intent& intent) const;

 private:
  struct Placed {
    Vec3 position;
    float radius_m;
    float height_m;
    std::uint32_t walker;
  };

  glm::ivec2 cell_at(const Vec3& position) const;
  std::size_t bucket_of(glm::ivec2 cell) const;

  std::span<const Walker> walkers_;
  float widest_radius_m_ = 0.0f;
  // A level grid that wraps round, so that it suits a level of any size.
  float cell_m_ = 1.0f;
  int side_ = 8;  // In cells. A power of two.
  std::vector<std::uint32_t> bucket_starts_;
  std::vector<Placed> by_bucket_;
};

}  // namespace gambol::nav
