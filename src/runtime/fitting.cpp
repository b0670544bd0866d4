#include "fitting.hpp"

#include <algorithm>

#include "gambol/core/text.hpp"

namespace gambol::runtime {
namespace {

constexpr float human_height_m = 1.75f;
constexpr Range plausible_height_m{1.2, 2.2};
constexpr float human_leg_m = 0.82f;
constexpr float short_leg_m = 0.6f;

constexpr int compass_points = 16;
constexpr float pace_m = 0.5f;
constexpr float longest_walk_m = 10.0f;
constexpr float enough_space_m = 4.0f;
constexpr std::size_t max_candidates = 600;

world::Axis up_axis(const world::ModelAsset& model) {
  for (std::size_t index = 0; model.humanoid && index < enum_names(world::Axis{}).size(); ++index) {
    const auto axis = static_cast<world::Axis>(index);
    if ((world::upright_turn(axis) * model.humanoid->up).y > 0.5f) return axis;
  }
  return world::Axis::PlusY;
}

/// A leg swings like a pendulum, so a natural speed goes with the square root of its length.
float natural_pace(const world::ModelAsset& model, float scale) {
  const anim::Rig rig = anim::measure_rig(model.skeleton, model.figure, *model.humanoid, Mat4{1.0f});
  const float leg_m = scale * (rig.legs[0].length_m + rig.legs[1].length_m) / 2;
  return leg_m < short_leg_m ? std::sqrt(leg_m / human_leg_m) : 1.0f;
}

Bounds body_bounds(const world::ModelAsset& model, const Quat& upright) {
  Bounds bounds;
  for (int joint = 0; joint < static_cast<int>(model.nodes.size()); ++joint) {
    const world::Node& node = model.nodes[joint];
    if (!node.mesh || !node.in_scene || (!model.skins.empty() && !node.skin)) continue;
    for (const world::Primitive& primitive : model.meshes[*node.mesh].primitives) {
      for (const Vec3& position : model.posed_positions(
               joint, primitive, model.figure.neutral.empty() ? model.rest_matrices : model.figure.neutral))
        bounds.add(upright * position);
    }
  }
  return bounds;
}

/// Asset packs put every weapon in the hand at once. This keeps one for each, and unlike things if it can.
std::vector<std::string> spare_held_things(const world::ModelAsset& model, const anim::Humanoid& humanoid) {
  std::vector<std::string> spare;
  std::vector<std::string> kept_words;
  for (const anim::Role role : {anim::Role::RightHand, anim::Role::LeftHand}) {
    std::vector<std::string> held;
    for (int joint = 0; joint < static_cast<int>(model.nodes.size()) && humanoid[role] != anim::no_joint; ++joint) {
      if (model.nodes[joint].mesh && !model.nodes[joint].skin && model.skeleton.is_within(joint, humanoid[role]))
        held.push_back(model.skeleton[joint].name);
    }
    if (held.empty() || model.skins.empty()) continue;
    std::ranges::stable_partition(held, [&](const std::string& name) {
      return std::ranges::none_of(name_words(name),
                                  [&](const std::string& word) { return std::ranges::count(kept_words, word) > 0; });
    });
    kept_words = name_words(held.front());
    spare.insert(spare.end(), held.begin() + 1, held.end());
  }
  return spare;
}

struct Face {
  std::array<Vec3, 3> corners;
  Vec3 area;  ///< Along its front's normal.
  bool two_sided;
};

std::vector<Face> room_faces(const world::World& world) {
  std::vector<Face> faces;
  for (const world::Model& model : world.all<world::Model>()) {
    if (model.entity == world.player()) continue;
    for (const world::ModelPart& part : model.def->parts) {
      const float winding =
          glm::sign(glm::determinant(model.def->to_entity * model.def->asset->rest_matrices[part.joint]));
      model.def->for_each_surface(part, [&](const world::Primitive& primitive, std::span<const Vec3> positions) {
        for (std::size_t i = 0; i + 2 < primitive.indices.size(); i += 3) {
          const auto corner = [&](std::size_t n) {
            return world.transform(model.entity).to_world(positions[primitive.indices[i + n]]);
          };
          faces.push_back({{corner(0), corner(1), corner(2)},
                           glm::cross(corner(1) - corner(0), corner(2) - corner(0)) * winding,
                           primitive.material.two_sided});
        }
      });
    }
  }
  return faces;
}

/// The middles of the level faces, largest first. Only those that face up, or a ceiling would count.
std::vector<Vec3> floor_centers(std::vector<Face> faces) {
  const auto upward = [](const Face& face) { return face.two_sided ? std::abs(face.area.y) : face.area.y; };
  std::erase_if(faces, [&](const Face& face) { return upward(face) <= 0.97f * glm::length(face.area); });
  std::ranges::stable_sort(faces, std::greater{}, upward);
  std::vector<Vec3> centers;
  centers.reserve(faces.size());
  for (const Face& face : faces) centers.push_back((face.corners[0] + face.corners[1] + face.corners[2]) / 3.0f);
  return centers;
}

/// The median on each axis. Where a level has most triangles is where it is meant to be played.
Vec3 heart_of(std::vector<Vec3> points) {
  Vec3 heart{0.0f};
  for (int axis = 0; axis < 3 && !points.empty(); ++axis) {
    const auto middle = points.begin() + std::ssize(points) / 2;
    std::ranges::nth_element(points, middle, {}, [axis](const Vec3& point) { return point[axis]; });
    heart[axis] = (*middle)[axis];
  }
  return heart;
}

/// How far one could walk over even ground with headroom.
float clear_walk_m(const world::World& world, Vec3 soles, const Vec3& direction) {
  const physics::Filter filter = physics::blocking_characters(world.player());
  const auto cast = [&](const Vec3& from, const Vec3& offset) {
    return world.physics().cast_ray(from, from + offset, filter);
  };
  int paces = 0;
  for (; static_cast<float>(paces) * pace_m < longest_walk_m; ++paces) {
    const Vec3 knee = soles + y_axis * 0.25f;
    const auto floor = cast(knee + direction * pace_m, y_axis * -0.5f);
    if (!floor || std::abs(floor->position.y - soles.y) > pace_m / 5 || cast(knee, direction * pace_m) ||
        cast(knee + y_axis, direction * pace_m) || cast(knee, y_axis * 2.0f))
      break;
    soles = floor->position;
  }
  return static_cast<float>(paces) * pace_m;
}

}  // namespace

CharacterFit fit_character(const world::ModelAsset& model) {
  const world::Axis up = up_axis(model);
  const Quat upright = world::upright_turn(up);
  const Bounds bounds = body_bounds(model, upright);
  const Vec3 size = bounds.size();
  // A four-legged creature is sized by its length, or a fox would be as large as a horse.
  CharacterFit fit{.height = model.humanoid ? size.y : std::max(size.y, size.z), .up = up};
  if (fit.height < 1e-4f) return fit;
  if (fit.height < plausible_height_m.low || fit.height > plausible_height_m.high)
    fit.scale = human_height_m / fit.height;
  if (std::abs(bounds.min.y) > 0.05f * size.y) fit.lift_m = -bounds.min.y * fit.scale;
  if (model.humanoid) {
    fit.yaw_deg = -std::round(to_degrees(yaw_of(upright * model.humanoid->forward)));
    fit.pace = natural_pace(model, fit.scale);
    fit.hide = spare_held_things(model, *model.humanoid);
  }
  return fit;
}

std::optional<Transform> find_open_floor(const world::World& world) {
  std::optional<Transform> best;
  float best_score = std::numeric_limits<float>::lowest();
  const std::vector<Vec3> floors = floor_centers(room_faces(world));
  const Vec3 heart = heart_of(floors);
  for (const Vec3& soles : std::span{floors}.first(std::min(floors.size(), max_candidates))) {
    const auto turn = [](int point) { return yaw_rotation(2 * pi * static_cast<float>(point) / compass_points); };
    std::array<float, compass_points> walks_m{};
    for (int point = 0; point < compass_points; ++point)
      walks_m[point] = clear_walk_m(world, soles, turn(point) * z_axis);
    for (int point = 0; point < compass_points; ++point) {
      const float behind_m =
          std::min(walks_m[(point + compass_points / 2) % compass_points], enough_space_m);  // For the camera.
      // The most open places of all are often a roof, a pit or a far corner.
      const float remoteness = 0.2f * glm::distance(soles, heart) + std::abs(soles.y - heart.y);
      const float score =
          3 * std::min(std::ranges::min(walks_m), enough_space_m) + walks_m[point] + behind_m - remoteness;
      if (walks_m[point] == 0.0f || score <= best_score) continue;
      best_score = score;
      best = Transform{soles, turn(point)};
    }
  }
  return best;
}

}  // namespace gambol::runtime
