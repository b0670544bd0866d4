#pragma once

#include <optional>
#include <string>

#include "gambol/camera/shake.hpp"
#include "gambol/physics/scene.hpp"
#include "gambol/world/component.hpp"

/// The camera of a whole world, which is World::view(). See docs/cameras.md for the rigs that compete for it.
namespace gambol::character {

/// A scene as a camera meets it.
class SceneObstacles final : public camera::Obstacles {
 public:
  explicit SceneObstacles(const physics::Scene& scene) : scene_(scene) {}
  float free_distance_m(const Vec3& from, const Vec3& direction, float limit_m, float radius_m) const override;

 private:
  const physics::Scene& scene_;
};

/// Gives the screen to an entity's rig, whatever its priority, zone and `enabled`, until release_camera() or until the
/// entity is no longer in the room. With no `blend_s`, the rig's own counts. The error has no location.
Result<> use_camera(world::World& world, Entity entity, std::optional<float> blend_s = {});
void release_camera(world::World& world, std::optional<float> blend_s = {});

/// Sends the event `shake`, with the settings as its fields, for whatever draws the world to act on.
void shake_camera(world::World& world, const camera::ShakeSettings& settings);

struct Ray {
  Vec3 origin{0.0f};
  Vec3 direction = z_axis;
};

/// Through the centre of the screen, with this tick's look and no shake. It starts abreast of the player, so that
/// nothing between them and the camera is hit.
Ray aim_ray(const world::World& world);

/// The camera as one tick left it, for drawing between that tick and the next.
struct CameraMoment {
  camera::View view;
  std::int64_t cuts = 0;
  std::string rig;
  std::optional<camera::Turn> arm;  ///< Of a rig that the player turns: its centre and its angles.
};
CameraMoment capture_camera(const world::World& world);

/// The view a share of the way from `before` to the world's last tick. Given the look that no tick has taken yet, a rig
/// that the player turns is drawn with all of its turning, so that it answers the mouse at once.
camera::View view_between(const CameraMoment& before, const world::World& world, float share,
                          const std::optional<Vec2>& pending_look_rad = {});

}  // namespace gambol::character
