// Walks a model that has no clips over ground that only the host knows. Loading aside, it needs only gambol::anim.
#include <cstdio>
#include <cstdlib>

#include "gambol/anim/body/arms.hpp"
#include "gambol/anim/body/hips.hpp"
#include "gambol/anim/body/legs.hpp"
#include "gambol/content/gltf.hpp"

using namespace gambol;

namespace {

/// A host would cast a ray here.
class Hills final : public anim::Terrain {
 public:
  static float height_m(float z) { return 0.4f * exact::sin(0.7f * z); }

  std::optional<Spot> below(const Vec3& from, float /*depth_m*/) const override {
    return Spot{height_m(from.z), glm::normalize(Vec3{0.0f, 1.0f, -0.28f * exact::cos(0.7f * from.z)})};
  }
};

}  // namespace

int main() {
  constexpr float dt_s = 1.0f / 60;
  const auto model = content::load_gltf("stock/models/slim.glb");
  if (!model || !(*model)->humanoid) return EXIT_FAILURE;
  const anim::Skeleton& skeleton = (*model)->skeleton;
  const anim::Rig rig = anim::measure_rig(skeleton, (*model)->figure, *(*model)->humanoid, Mat4{1.0f});

  const Hills hills;
  anim::Locomotion motion{.velocity_mps = z_axis * 1.3f};
  anim::LocalPose local = rig.standing;
  anim::PoseEditor pose{skeleton, local, rig.model};
  anim::Legs legs = anim::stand_legs(rig, motion, hills, pose);
  anim::Hips hips;
  anim::Arms arms;

  float worst_miss_m = 0.0f;
  for (int tick = 0; tick < 600; ++tick) {
    Vec3& position = motion.placement.position;
    position += motion.velocity_mps * dt_s;
    position.y = Hills::height_m(position.z);

    anim::advance_steps(rig, {}, motion, hills, dt_s, legs.steps);
    anim::advance_hips({}, motion, {}, dt_s, hips);
    anim::advance_arms(legs.steps.rhythm, 0.0f, dt_s, arms);

    local = rig.standing;  // Or a clip's pose, in place of this line and the next two.
    anim::pose_gait(rig, {}, legs.steps.rhythm, hips, pose);
    anim::pose_swing(rig, legs.steps.rhythm, arms, 1.0f, pose);

    anim::advance_legs(rig, motion, hills, pose, 1.0f, dt_s, legs);
    const auto feet = anim::place_feet(rig, legs, motion.placement, pose);
    anim::pose_trunk(rig, hips, pose);
    anim::advance_drop(rig, motion, anim::drop_to_reach_m(rig, feet, pose),
                       anim::coming_descent(rig, motion, legs, pose), dt_s, hips);
    pose.move(rig.roles[anim::Role::Hips], y_axis * -hips.drop_m);
    anim::pose_legs(rig, feet, pose);

    if (!legs.steps.feet[0].planted) continue;
    const Vec3 ankle = motion.placement.to_world(pose.position(rig.legs[0].chain.tip));
    worst_miss_m = std::max(worst_miss_m, std::abs(ankle.y - rig.legs[0].ankle.y - Hills::height_m(ankle.z)));
  }
  std::printf("A planted foot was at most %.4f m off the ground.\n", worst_miss_m);
  return worst_miss_m < 0.01f ? EXIT_SUCCESS : EXIT_FAILURE;
}
