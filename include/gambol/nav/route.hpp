#pragma once

#include <vector>

#include "gambol/core/fields.hpp"

namespace gambol::nav {

/// How a leg of a route is covered.
enum class Gait : std::uint8_t { Walk, Crouch, Crawl, Jump, Drop };

inline std::span<const std::string_view> enum_names(Gait /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"walk", "crouch", "crawl", "jump", "drop"});
  return names;
}

struct Leg {
  Gait gait = Gait::Walk;
  bool linked = false;  ///< It follows a link, and may leave the mesh.

  bool operator==(const Leg&) const = default;
  void visit_fields(FieldVisitor& visit) {
    visit("gait", gait);
    visit("linked", linked);
  }
};

/// What is left of a way to a goal. It is plain data, which can be saved and followed with no mesh.
/// Its lengths and distances are measured level.
struct Route {
  bool complete = false;  ///< If not, it ends as near to the goal as it can.
  Vec3 start{0.0f};       ///< Of the first leg.
  recycling::Vector<Vec3> corners;
  recycling::Vector<Leg> legs;  ///< One that leads to each corner.
  Bounds searched;              ///< No change to the level outside this box could alter it.

  void add(const Vec3& corner, Leg leg = {});
  void pass_corner();

  /// From `position` to the first corner, and on to the last.
  float length_m(const Vec3& position) const;
  // These three need a corner.
  /// How much of the first leg is still ahead. Less than zero beyond its end.
  float left_of_leg_m(const Vec3& position) const;
  /// How far `position` is from the first leg.
  float off_course_m(const Vec3& position) const;
  /// The highest speed at which it can still take the next corners closely, and stop before a jump or the end.
  float safe_speed_mps(const Vec3& position, float braking_mps2) const;

  void visit_fields(FieldVisitor& visit);
};

}  // namespace gambol::nav
