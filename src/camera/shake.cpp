#include "gambol/camera/shake.hpp"

namespace gambol::camera {
namespace {

constexpr float golden_angle_rad = 2.39996f;
constexpr float roll_share = 0.5f;

/// From -1 to 1. Two waves whose lengths have no common measure never repeat.
float wobble(float angle_rad, float phase_rad) {
  return 0.65f * exact::sin(angle_rad + phase_rad) + 0.35f * exact::sin(angle_rad * 0.618f + phase_rad * 2.0f);
}

}  // namespace

void ShakeSettings::visit_fields(FieldVisitor& visit) {
  visit("strength_deg", strength_deg, {0.0, 45.0});
  visit("duration_s", duration_s, {0.01, 600.0});
  visit("frequency_hz", frequency_hz, {0.1, 60.0});
  visit("position", position);
  visit("radius_m", radius_m, positive);
}

void Shaker::add(ShakeSettings settings, const Vec3& witness) {
  if (settings.position)
    settings.strength_deg *= 1.0f - glm::min(glm::distance(*settings.position, witness) / settings.radius_m, 1.0f);
  if (settings.strength_deg == 0.0f) return;
  next_phase_rad_ = wrap_angle(next_phase_rad_ + golden_angle_rad);
  running_.push_back({settings, 0.0f, next_phase_rad_});
}

void Shaker::advance(float dt_s) {
  for (Running& shake : running_) shake.elapsed_s += dt_s;
  std::erase_if(running_, [](const Running& shake) { return shake.elapsed_s >= shake.settings.duration_s; });
}

View Shaker::shaken(View view, float scale) const {
  if (running_.empty() || scale == 0.0f) return view;
  Vec3 turn_deg{0.0f};
  float strongest_deg = 0.0f;
  for (const auto& [settings, elapsed_s, phase_rad] : running_) {
    const float left = 1.0f - elapsed_s / settings.duration_s;
    const float strength_deg = settings.strength_deg * left * left;
    const float angle_rad = 2 * pi * settings.frequency_hz * elapsed_s;
    turn_deg += strength_deg * Vec3{wobble(angle_rad, phase_rad), wobble(angle_rad * 1.13f, phase_rad + 2.0f),
                                    wobble(angle_rad * 0.87f, phase_rad + 4.0f) * roll_share};
    strongest_deg = glm::max(strongest_deg, strength_deg);
  }
  // Many at once are no wilder than the strongest.
  const Vec3 turn_rad = glm::clamp(turn_deg, -strongest_deg, strongest_deg) * to_radians(scale);
  const Vec3 eye = view.eye();
  view.yaw_rad += turn_rad.x;
  view.pitch_rad += turn_rad.y;
  view.roll_rad += turn_rad.z;
  view.set_eye(eye);
  return view;
}

}  // namespace gambol::camera
