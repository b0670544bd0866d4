// A host's own skeleton climbs stairs that only the host knows, through its ray casts, while a graph plays a wave over
// the walk. Needs only gambol::anim.

#include <algorithm>
#include <iostream>

#include "gambol/anim/body/arms.hpp"
#include "gambol/anim/body/hips.hpp"
#include "gambol/anim/body/legs.hpp"
#include "gambol/anim/graph.hpp"
#include "gambol/core/value.hpp"

namespace {

using namespace gambol;
using anim::Role;

constexpr float dt_s = 1.0f / 60;

/// Stands for the host's physics: a floor, and five stairs up to a landing.
class Level final : public anim::Terrain {
 public:
  Level() {
    for (int stair = 0; stair <= 5; ++stair) {
      const auto number = static_cast<float>(stair);
      boxes_.push_back({{-5.0f, -1.0f, stair == 0 ? -5.0f : 2.0f + 0.4f * number}, {5.0f, 0.15f * number, 20.0f}});
    }
  }

  /// All that Gambol asks: a ray, straight down.
  std::optional<Spot> below(const Vec3& from, float depth_m) const override {
    std::optional<Spot> hit;
    for (const Bounds& box : boxes_) {  // From low to high.
      const Vec3 top{from.x, box.max.y, from.z};
      if (glm::clamp(top, box.min, box.max) == top && top.y <= from.y && from.y - top.y <= depth_m) hit = {top.y};
    }
    return hit;
  }
  float floor_m(const Vec3& point) const { return below(point + y_axis, 5.0f).value_or(Spot{}).height_m; }

 private:
  std::vector<Bounds> boxes_;
};

/// A host would copy the joints of its own model. Gambol finds the roles by their names and shape.
anim::Skeleton make_skeleton() {
  std::vector<anim::JointDef> joints;
  const auto add = [&](const std::string& name, int parent, const Vec3& offset_m) {
    joints.push_back({name, parent, {offset_m}});
    return static_cast<int>(joints.size()) - 1;
  };
  const int hips = add("hips", anim::no_joint, {0.0f, 0.95f, 0.0f});
  const int chest = add("chest", add("spine", hips, {0.0f, 0.1f, 0.0f}), {0.0f, 0.2f, 0.0f});
  add("head", chest, {0.0f, 0.3f, 0.0f});
  for (const auto& [side, out] : {std::pair{std::string{"left_"}, x_axis}, std::pair{std::string{"right_"}, -x_axis}}) {
    const int upper_arm = add(side + "upper_arm", chest, out * 0.2f + y_axis * 0.17f);
    add(side + "hand", add(side + "forearm", upper_arm, out * 0.28f), out * 0.26f);
    const int thigh = add(side + "thigh", hips, out * 0.1f - y_axis * 0.07f);
    add(side + "foot", add(side + "shin", thigh, y_axis * -0.44f), y_axis * -0.44f);
  }
  return anim::Skeleton{std::move(joints)};
}

/// The right arm, raised and rocked for two seconds.
anim::ClipCurves make_wave(const anim::Skeleton& skeleton) {
  anim::Curve curve{skeleton.find("right_upper_arm"), anim::Property::Rotation};
  for (int key = 0; key <= 8; ++key) {
    const Quat turn = axis_rotation(z_axis, to_radians(key % 2 == 0 ? -50.0f : -75.0f));
    curve.times_s.push_back(0.25f * static_cast<float>(key));
    curve.values.insert(curve.values.end(), {turn.x, turn.y, turn.z, turn.w});
  }
  return {"wave", {curve}};
}

/// What a graph's TOML file would hold. The base has no clip, so the procedural gait fills it.
Value make_graph() {
  const auto table = [](Value::Table members) { return Value::table(std::move(members)); };
  const Value rest = table({{"arcs", table({{"wave", table({{"message", "greet"}})}})}});
  const Value wave = table({{"clip", "wave"}, {"loop", false}, {"arcs", table({{"rest", table({{"at_end", true}})}})}});
  const Value arm = table({{"mask", Value::List{"right_upper_arm"}},
                           {"start", "rest"},
                           {"states", table({{"rest", rest}, {"wave", wave}})}});
  return table({{"layers", table({{"base", table({{"states", table({{"walk", table({})}})}})}, {"arm", arm}})}});
}

/// One character's state. The rig and the graph's definition are shared by a whole crowd.
struct Walker {
  Walker(const anim::Skeleton& skeleton, const anim::Rig& shared_rig, const anim::GraphDef& def, const Level& level)
      : rig(shared_rig), graph(def), local(rig.standing), pose(skeleton, local, rig.model) {
    legs = anim::stand_legs(rig, motion, level, pose);
  }

  /// Call it once the host has moved `motion`. It leaves `local` ready to draw.
  void animate(const anim::Terrain& terrain) {
    anim::advance_steps(rig, {}, motion, terrain, dt_s, legs.steps);
    anim::advance_hips({}, motion, {}, dt_s, hips);
    anim::advance_arms(legs.steps.rhythm, 0.0f, dt_s, arms);
    graph.advance(dt_s, legs.steps.rhythm.phase);

    gait = rig.standing;
    anim::PoseEditor gait_pose{pose.skeleton(), gait, rig.model};
    anim::pose_gait(rig, {}, legs.steps.rhythm, hips, gait_pose);
    anim::pose_swing(rig, legs.steps.rhythm, arms, 1.0f, gait_pose);
    graph.write_pose(local, &gait);

    anim::advance_legs(rig, motion, terrain, pose, 1.0f, dt_s, legs);
    const auto feet = anim::place_feet(rig, legs, motion.placement, pose);
    anim::pose_trunk(rig, hips, pose);
    anim::advance_drop(rig, motion, anim::drop_to_reach_m(rig, feet, pose),
                       anim::coming_descent(rig, motion, legs, pose), dt_s, hips);
    pose.move(rig.roles[Role::Hips], y_axis * -hips.drop_m);
    anim::pose_legs(rig, feet, pose);
  }

  Vec3 position(Role role) const { return motion.placement.to_world(pose.position(rig.roles[role])); }

  const anim::Rig& rig;
  anim::Locomotion motion;
  anim::Graph graph;
  anim::Legs legs;
  anim::Hips hips;
  anim::Arms arms;
  anim::LocalPose gait, local;
  anim::PoseEditor pose;
};

}  // namespace

int main() {
  const anim::Skeleton skeleton = make_skeleton();
  const anim::Figure figure{anim::exact_matrices(skeleton), std::vector<anim::Flesh>(skeleton.size(), {.area = 1.0f})};
  const auto roles = anim::find_humanoid(skeleton, figure);
  const auto wave = anim::Clip::pack(skeleton, make_wave(skeleton));
  if (!roles || !wave) return 1;
  const anim::Rig rig = anim::measure_rig(skeleton, figure, *roles, Mat4{1.0f});

  Diagnostics diagnostics;
  const auto graph = anim::GraphDef::link(
      make_graph(), {.skeleton = &skeleton, .clips = {&*wave, 1}, .clip_names = {{"wave", 0}}, .makeshift = false},
      diagnostics);
  for (const Error& error : diagnostics.errors()) std::cerr << error.text() << '\n';
  if (!graph) return 1;

  const Level level;
  Walker walker{skeleton, rig, *graph, level};
  walker.motion.velocity_mps = z_axis * 1.2f;
  int waving_ticks = 0;
  float worst_miss_m = 0.0f;
  for (int tick = 0; tick < 360; ++tick) {
    Vec3& place = walker.motion.placement.position;
    place += walker.motion.velocity_mps * dt_s;
    place.y = move_towards(place.y, level.floor_m(place), 1.0f * dt_s);
    if (tick == 120) walker.graph.send("greet");
    walker.animate(level);

    if (walker.position(Role::RightHand).y > walker.position(Role::Head).y) ++waving_ticks;
    if (const anim::Steps::Foot& foot = walker.legs.steps.feet[0]; foot.planted && foot.pitch_rad == 0.0f) {
      const Vec3 ankle = walker.position(Role::LeftFoot);
      worst_miss_m = std::max(worst_miss_m, glm::abs(ankle.y - level.floor_m(ankle)));
    }
  }
  const float climbed_m = walker.legs.steps.feet[0].target.position.y;
  std::cout << "It climbed " << climbed_m << " m and waved for " << waving_ticks << " ticks. A flat foot was at most "
            << worst_miss_m << " m off its stair.\n";
  return climbed_m > 0.7f && waving_ticks > 90 && waving_ticks < 150 && worst_miss_m < 0.01f ? 0 : 1;
}
