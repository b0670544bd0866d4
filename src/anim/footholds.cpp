#include "footholds.hpp"

#include <algorithm>
#include <cmath>

namespace gambol::anim {
namespace {

constexpr float tallest_step_m = 0.55f;
constexpr float pace_m = 0.2f;
constexpr int most_paces = 16;
constexpr float good_fit_m = 0.004f;
constexpr float toe_room = 1.05f;  // Keeps toes a little back from a riser.

}  // namespace

Quat tilt_to(const Vec3& normal) { return glm::normalize(Quat{1.0f + normal.y, normal.z, 0.0f, -normal.x}); }

std::optional<Terrain::Spot> Footholds::at(const Vec3& point) const {
  const Vec3& soles = motion_.placement.position;
  const Vec3 way = horizontal(point - soles);
  const float step_m = std::min(tallest_step_m, 1.5f * leg_.length_m);
  // The further away it is, the more a slope could have risen or fallen by then.
  const float range_m = step_m + 0.7f * glm::length(way);
  auto spot = terrain_.below(soles + way + y_axis * range_m, 2 * range_m);
  if (!spot || spot->height_m <= soles.y + step_m) return spot;

  // That may be a lid or a roof. Only what can be climbed a step at a time is ground.
  const int paces = std::min(static_cast<int>(glm::length(way) / pace_m) + 1, most_paces);
  float reached_m = 0.0f;
  for (int pace = 1; pace <= paces; ++pace) {
    const float top_m = reached_m + step_m;
    spot = terrain_.below(soles + way * (static_cast<float>(pace) / static_cast<float>(paces)) + y_axis * top_m,
                          top_m + range_m);
    if (spot) reached_m = spot->height_m - soles.y;
  }
  return spot;
}

std::optional<std::pair<Transform, float>> Footholds::try_sole(const Vec3& position, const Quat& yaw) const {
  const auto under_ankle = at(position);
  if (!under_ankle) return std::nullopt;
  Transform sole{{position.x, under_ankle->height_m, position.z}, tilt_to(under_ankle->normal) * yaw};
  float buried_m = 0.0f;
  float overhang_m = 0.0f;
  for (const float along_m : {-leg_.heel_m * toe_room, leg_.toe_m * toe_room}) {
    const Vec3 end = sole.to_world(z_axis * along_m);
    const auto ground = at(end);
    const float above_m = ground ? ground->height_m - end.y : -leg_.length_m;
    buried_m = std::max(buried_m, above_m);
    overhang_m = std::max(overhang_m, -above_m);
  }
  sole.position.y += buried_m;
  // Hanging over an edge is natural enough. Standing on tiptoe on one is not.
  return std::pair{sole, buried_m + std::min(overhang_m, 2 * good_fit_m)};
}

Vec3 Footholds::short_of_walls(const Vec3& wanted) const {
  const Vec3& start = motion_.placement.position;
  const Vec3 way = horizontal(wanted - start);
  const Vec3 to_toes = way + direction_or(way, Vec3{0.0f}) * leg_.toe_m;
  const float climb_m = std::max(at(wanted).value_or(Terrain::Spot{start.y}).height_m - start.y, 0.0f);
  const Vec3 knee = start + y_axis * tallest_step_m;
  const float blocked_m = (1.0f - terrain_.clear_share(knee, knee + to_toes + y_axis * climb_m)) * glm::length(to_toes);
  return move_towards(wanted, wanted - way, blocked_m);
}

Transform Footholds::find(const Transform& wanted) const {
  const float yaw_rad = yaw_of(wanted.rotation);
  const Quat yaw = yaw_rotation(yaw_rad);
  const Vec3 nudge = yaw * z_axis * std::min((leg_.heel_m + leg_.toe_m) / 7, 0.08f * leg_.length_m);
  std::optional<std::pair<Transform, float>> best = try_sole(wanted.position, yaw);
  if (best && best->second < good_fit_m) return best->first;
  // On a tread that is too short for it, a foot turns out.
  for (const float splay_rad : {0.0f, 0.55f, 1.0f}) {
    for (const float nudges : {0.0f, -1.0f, 1.0f, -2.0f, 2.0f, -3.0f, 3.0f, -4.0f, 4.0f}) {
      const float oddness_m = (std::abs(nudges) + 12 * splay_rad) * good_fit_m;
      if (best && best->second < oddness_m + good_fit_m) break;
      auto fit =
          try_sole(wanted.position + nudge * nudges, yaw_rotation(yaw_rad + std::copysign(splay_rad, leg_.hip.x)));
      if (fit && (!best || fit->second + oddness_m < best->second)) best = {fit->first, fit->second + oddness_m};
    }
    if (!best) break;
  }
  for (const float share : {0.35f, 0.7f, 1.0f}) {
    if (!best) best = try_sole(glm::mix(wanted.position, motion_.placement.position, share), yaw);
  }
  return best ? best->first : Transform{{wanted.position.x, motion_.placement.position.y, wanted.position.z}, yaw};
}

float Footholds::clearance_m(const Transform& sole) const {
  float needed_m = 0.0f;
  for (const float along_m : {-leg_.heel_m, 0.0f, leg_.toe_m}) {
    const Vec3 end = sole.to_world(z_axis * along_m);
    if (const auto ground = at(end)) needed_m = std::max(needed_m, ground->height_m - end.y);
  }
  return needed_m;
}

}  // namespace gambol::anim
