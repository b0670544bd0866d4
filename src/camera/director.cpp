#include "gambol/camera/director.hpp"

#include <algorithm>
#include <utility>

namespace gambol::camera {
namespace {

constexpr float zone_margin_m = 0.3f;
constexpr float below_floor_m = 0.25f;  // Soles lie on a zone's floor, or a little under it on uneven ground.

constexpr float least_tilt = 0.05f;
/// The cosine of 50 degrees: more than adding a second key turns the stick.
constexpr float clearly_turned = 0.643f;
constexpr float same_yaw_rad = 0.01f;

float blend_between_s(const Claim& from, const Claim& to) {
  if (from.priority == to.priority) return std::min(from.blend_s, to.blend_s);
  return from.priority > to.priority ? from.blend_s : to.blend_s;
}

}  // namespace

void Claim::visit_fields(FieldVisitor& visit) {
  visit("rig", rig);
  visit("priority", priority);
  visit("blend_s", blend_s, non_negative);
}

bool Zone::holds(const Vec3& soles, bool live) const {
  const Vec3 local = transform.to_local(soles);
  const float margin_m = live ? zone_margin_m : 0.0f;
  return glm::abs(local.x) <= size_m.x / 2 + margin_m && glm::abs(local.z) <= size_m.z / 2 + margin_m &&
         local.y >= -below_floor_m - margin_m && local.y <= size_m.y + margin_m;
}

View Director::steer(const Vec2& stick, const Turn& turn) {
  if (blend_) blend_->turn(turn);
  const View view = turned(view_, turn);
  stick_ = glm::length(stick) > least_tilt ? glm::normalize(stick) : Vec2{0.0f};
  stick_yaw_rad_ = wrap_angle(stick_yaw_rad_ + turn.yaw_rad);
  if (const auto heading_rad = std::exchange(heading_rad_, std::nullopt); heading_rad && stick_ != Vec2{0.0f}) {
    stick_yaw_rad_ = wrap_angle(*heading_rad - yaw_of(View{}.stick_to_world(stick_)));
    kept_stick_ = stick_;
  }
  if (kept_stick_ && glm::dot(*kept_stick_, stick_) < clearly_turned) kept_stick_.reset();
  if (!kept_stick_) stick_yaw_rad_ = view.stick_yaw_rad();
  return with_stick(view);
}

std::optional<float> Director::stick_yaw_rad() const {
  return stick_ != Vec2{0.0f} ? std::optional{stick_yaw_rad_} : std::nullopt;
}

View Director::with_stick(View view) const {
  if (kept_stick_) view.stick_turn_rad = wrap_angle(stick_yaw_rad_ - view.yaw_rad);
  return view;
}

std::optional<std::size_t> Director::choose(std::span<const Claim> claims, std::optional<float> blend_s) {
  if (claims.empty()) return std::nullopt;
  const auto winner = std::ranges::max_element(claims, {}, &Claim::priority);
  const Claim before = std::exchange(live_, *winner);
  if (before.rig == live_.rig) return std::nullopt;

  const float seconds = blend_s.value_or(blend_between_s(before, live_));
  must_cut_ = must_cut_ || seconds == 0.0f;
  blend_ = must_cut_ ? std::nullopt : std::optional{Blend{view_, velocity_mps_, seconds}};
  if (stick_ != Vec2{0.0f} && !before.rig.empty()) kept_stick_ = stick_;
  return static_cast<std::size_t>(winner - claims.begin());
}

void Director::show(const View& live_view, float dt_s, const Obstacles& obstacles) {
  std::optional<View> next;
  if (!std::exchange(must_cut_, false)) next = blend_ ? blend_->advance(live_view, dt_s, obstacles) : live_view;
  if (blend_ && (!next || blend_->done())) blend_.reset();

  // Only what the eye and the pivot share is travel. The rest is turning, which a blend does not carry on.
  const Vec3 eye_step = next ? next->eye() - view_.eye() : Vec3{0.0f};
  const Vec3 pivot_step = next ? next->pivot - view_.pivot : Vec3{0.0f};
  velocity_mps_ = (length_squared(eye_step) < length_squared(pivot_step) ? eye_step : pivot_step) / dt_s;
  if (!next) ++cuts_;

  view_ = next.value_or(live_view);
  if (!blend_ && glm::abs(wrap_angle(stick_yaw_rad_ - view_.stick_yaw_rad())) < same_yaw_rad) kept_stick_.reset();
}

void Director::cut() {
  must_cut_ = true;
  if (stick_ != Vec2{0.0f}) kept_stick_ = stick_;
}

void Director::reset() {
  live_ = {};
  blend_.reset();
  must_cut_ = true;
  stick_ = Vec2{0.0f};
  kept_stick_.reset();
}

void Director::visit_fields(FieldVisitor& visit) {
  visit("live", live_);
  visit("view", view_);
  visit("velocity_mps", velocity_mps_);
  visit("blend", blend_);
  visit("must_cut", must_cut_);
  visit("cuts", cuts_, {0.0, 1e15});
  visit("stick", stick_);
  visit("stick_yaw_rad", stick_yaw_rad_);
  visit("kept_stick", kept_stick_);
  visit("heading_rad", heading_rad_);
}

}  // namespace gambol::camera
