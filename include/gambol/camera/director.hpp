#pragma once

#include <span>
#include <string>

#include "gambol/camera/blend.hpp"

namespace gambol::camera {

/// A rig that wants the screen.
struct Claim {
  std::string rig;  ///< Any name, but not an empty one.
  int priority = 0;
  /// When it takes the screen from a lower priority, or gives it back to one. Equals take the shorter. Zero cuts.
  float blend_s = 0.8f;

  void visit_fields(FieldVisitor& visit);
};

/// A box that stands on its transform's position, in which a rig makes its claim.
struct Zone {
  Transform transform;
  Vec3 size_m{0.0f};

  /// It is a little larger while its rig is `live`, so that someone on its edge does not flick between two cameras.
  bool holds(const Vec3& soles, bool live) const;
};

/// Decides which rig is on screen, blends between them, and keeps the stick's meaning steady meanwhile.
/// It owns no rig. On each tick: steer(), move the characters, choose(), update the live rig, and show() its view.
class Director {
 public:
  /// Gives the view to move by. `turn` is how the player has just turned the live rig, if they can.
  ///
  /// A stick that is held through a change of rig keeps its meaning until it is let go or clearly turned.
  View steer(const Vec2& stick, const Turn& turn = {});

  /// The highest priority wins, and of those the first. With no claims nothing changes. Returns the winner's place if
  /// it was not live before; the caller should then reset it. `blend_s` overrides the claims' own.
  std::optional<std::size_t> choose(std::span<const Claim> claims, std::optional<float> blend_s = {});
  /// A blend starts from what is on screen, even in the middle of another.
  void show(const View& live_view, float dt_s, const Obstacles& obstacles);
  /// The live rig has jumped by itself. The next show() cuts, and the stick is kept as for a change of rig.
  void cut();

  /// Forgets all that trails, as after a teleport: the next choose() starts afresh, and show() cuts.
  void reset();
  /// If the stick is held at the next steer(), then it means this direction, whichever way it points.
  void keep_heading(float yaw_rad) { heading_rad_ = yaw_rad; }

  /// Empty before the first choice.
  const std::string& live() const { return live_.rig; }
  View view() const { return with_stick(view_); }
  bool blending() const { return blend_.has_value(); }
  /// Changes whenever the view jumps, so that whatever draws between ticks does not smear it.
  std::int64_t cuts() const { return cuts_; }
  /// The yaw that a held stick goes by, if it is held. A rig that the player turns should take over at this one.
  std::optional<float> stick_yaw_rad() const;

  void visit_fields(FieldVisitor& visit);

 private:
  View with_stick(View view) const;

  Claim live_;
  View view_;
  Vec3 velocity_mps_{0.0f};
  std::optional<Blend> blend_;
  bool must_cut_ = true;
  std::int64_t cuts_ = 0;

  Vec2 stick_{0.0f};  // Its direction, or nothing.
  float stick_yaw_rad_ = 0.0f;
  std::optional<Vec2> kept_stick_;  // Where it pointed when the rig changed, for as long as the old yaw holds.
  std::optional<float> heading_rad_;
};

}  // namespace gambol::camera
