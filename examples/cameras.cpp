// A runner passes through a zone, where a tracking camera takes over from the orbit. Needs only gambol::camera.

#include <iostream>

#include "gambol/camera/director.hpp"
#include "gambol/camera/fixed.hpp"
#include "gambol/camera/orbit.hpp"

namespace {

using namespace gambol;
using namespace gambol::camera;

/// A real engine sweeps a sphere through its level here.
class Floor final : public Obstacles {
 public:
  float free_distance_m(const Vec3& from, const Vec3& direction, float limit_m, float radius_m) const override {
    return direction.y < 0.0f ? glm::clamp((radius_m - from.y) / direction.y, 0.0f, limit_m) : limit_m;
  }
};

}  // namespace

int main() {
  constexpr float dt_s = 1.0f / 60;
  const Floor floor;
  const Zone bridge{{{0.0f, 0.0f, 15.0f}}, {4.0f, 3.0f, 10.0f}};
  const Transform tower{{8.0f, 5.0f, 22.0f}};
  const Vec2 stick{0.0f, 1.0f};

  Subject runner;
  Orbit orbit;
  View from_tower;
  Director director;
  std::string diary;
  for (int tick = 0; tick < 360; ++tick) {
    runner.position += director.steer(stick).stick_to_world(stick) * (5.0f * dt_s);

    std::vector<Claim> claims{{"orbit"}};
    if (bridge.holds(runner.position, director.live() == "tower")) claims.push_back({"tower", 1});
    if (director.choose(claims)) {
      diary += director.live() + ". ";
      reset_orbit({}, runner, floor, orbit);
      reset_tracking({}, tower, runner, from_tower);
    }
    update_orbit({}, runner, dt_s, floor, orbit);
    update_tracking({}, tower, runner, dt_s, from_tower);
    director.show(director.live() == "tower" ? from_tower : orbit.view, dt_s, floor);
  }
  std::cout << diary << "The runner is " << runner.position.x << " m off the path.\n";
  return diary == "orbit. tower. orbit. " && glm::abs(runner.position.x) < 1e-3f ? 0 : 1;
}
