#include "map.hpp"

#include <algorithm>

namespace gambol::soak {
namespace {

constexpr int map_side_px = 480;
constexpr Vec3 void_color{0.07f, 0.08f, 0.11f};
constexpr Vec3 wall_color{0.2f, 0.22f, 0.27f};
constexpr Vec3 trail_color{1.0f, 0.5f, 0.05f};
constexpr Vec3 failure_color{0.9f, 0.05f, 0.1f};

class Chart {
 public:
  explicit Chart(const Bounds& trodden)
      : center_(trodden.center()),
        metres_per_px_((std::max(trodden.size().x, trodden.size().z) + 6.0f) / map_side_px) {}

  /// Seen from above with +Z up the picture, +X is to the left.
  Vec3 place_of(int x, int y) const {
    return horizontal(center_) + Vec3{map_side_px / 2 - x, 0, map_side_px / 2 - y} * metres_per_px_;
  }
  Vec3& at(int x, int y) { return colors_[static_cast<std::size_t>(y) * map_side_px + static_cast<std::size_t>(x)]; }

  void ring(const Vec3& place, float inner_px, float outer_px, const Vec3& color, float opacity) {
    const Vec2 middle = Vec2{center_.x - place.x, center_.z - place.z} / metres_per_px_ + map_side_px / 2.0f;
    const glm::ivec2 low{glm::clamp(middle - outer_px, 0.0f, map_side_px - 1.0f)};
    const glm::ivec2 high{glm::clamp(middle + outer_px + 1.0f, 0.0f, map_side_px - 1.0f)};
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const float radius_px = glm::distance(Vec2{x, y}, middle);
        at(x, y) = glm::mix(at(x, y), color,
                            opacity * glm::clamp(std::min(radius_px - inner_px, outer_px - radius_px), 0.0f, 1.0f));
      }
    }
  }

  std::vector<std::uint8_t> pixels() const {
    std::vector<std::uint8_t> bytes;
    for (const Vec3& color : colors_) {
      for (const float share : {color.r, color.g, color.b, 1.0f})
        bytes.push_back(static_cast<std::uint8_t>(255.0f * share));
    }
    return bytes;
  }

 private:
  Vec3 center_;
  float metres_per_px_;
  std::vector<Vec3> colors_ = std::vector<Vec3>(std::size_t{map_side_px} * map_side_px);
};

/// The level is cut at `top_m`, which leaves out ceilings, and is paler where it is lower.
Vec3 color_of_level(const physics::Scene& level, const Vec3& place, float bottom_m, float top_m) {
  const physics::Filter solid = physics::blocking_characters();
  const Vec3 above = place + y_axis * top_m;
  if (!level.overlap_sphere(above, 0.05f, solid).empty()) return wall_color;
  const auto hit = level.cast_ray(above, place + y_axis * (bottom_m - 3.0f), solid);
  if (!hit) return void_color;
  const float height = glm::clamp((hit->position.y - bottom_m) / (top_m - bottom_m), 0.0f, 1.0f);
  return glm::mix(Vec3{0.88f, 0.89f, 0.9f}, wall_color, 0.6f * height + 0.4f * (1.0f - std::abs(hit->normal.y)));
}

}  // namespace

RoomMap draw_map(const world::World& world, std::span<const Vec3> trail, std::span<const Failure> failures) {
  Bounds trodden;
  std::vector<float> heights_m;
  for (const Vec3& place : trail) {
    trodden.add(place);
    heights_m.push_back(place.y);
  }
  std::ranges::sort(heights_m);
  const std::size_t odd_ones = heights_m.size() / 20;  // In mid-fall, or at the top of a jump.
  const float bottom_m = heights_m[heights_m.size() / 4];
  const float top_m = heights_m[heights_m.size() - 1 - odd_ones] + 1.0f;

  Chart chart{trodden};
  for (int y = 0; y < map_side_px; ++y) {
    for (int x = 0; x < map_side_px; ++x)
      chart.at(x, y) = color_of_level(world.physics(), chart.place_of(x, y), bottom_m, top_m);
  }
  for (const Vec3& place : trail) chart.ring(place, -1.0f, 2.0f, trail_color, 0.45f);
  for (const Failure& failure : failures) {
    if (failure.fault.room == world.room().name) chart.ring(failure.fault.position, 9.0f, 13.0f, failure_color, 1.0f);
  }
  return {world.room().name, map_side_px, chart.pixels()};
}

}  // namespace gambol::soak
