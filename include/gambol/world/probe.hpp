#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/world/world.hpp"

/// Extensions of the registry by which a mechanic tells a debugger more than its field lists do. They run between
/// ticks, only when a debugger asks, and must change nothing.
namespace gambol::world {

/// One row of what a Probe says.
struct Reading {
  std::string label;
  std::string text;
  std::optional<float> share;  ///< From 0 to 1, to be shown as a bar.
  bool dormant = false;        ///< It tells of what is not happening, and so matters less.
};

/// Sums up one side of a live entity. It gives nothing for one that has no such side.
struct Probe {
  std::string_view title;
  std::vector<Reading> (*read)(World& world, Entity entity);
};

/// Lines and words to be drawn over the game, in world space.
struct Sketch {
  struct Line {
    Vec3 from, to;
    Color color;
  };
  struct Label {
    Vec3 position;
    std::string text;
    Color color;
  };

  static constexpr Color on{{0.15f, 1.0f, 0.2f}};
  static constexpr Color off{{1.0f, 0.12f, 0.08f}};
  static constexpr Color plain{{0.1f, 0.65f, 1.0f}};
  static constexpr Color marked{{1.0f, 0.65f, 0.05f}};

  Bounds region;  ///< What is outside it may be left out.
  std::vector<Line> lines;
  std::vector<Label> labels;

  void line(const Vec3& from, const Vec3& to, const Color& color) { lines.push_back({from, to, color}); }
  void label(const Vec3& position, std::string text, const Color& color);
  void arrow(const Vec3& from, const Vec3& to, const Color& color);
  void cross(const Vec3& center, const Color& color);
  /// Round the +Y of `center`, with its middle on the +Z.
  void arc(const Transform& center, float radius_m, const Color& color, float width_rad = 2 * pi);
  void box(const Transform& placement, const Bounds& bounds, const Color& color);
  /// The box that zone_holds() tests.
  void zone(const Transform& placement, const Vec3& size_m, const Color& color);
};

/// Draws something of the whole room. Those with the same name are switched on together.
struct Overlay {
  std::string_view name;
  void (*draw)(const World& world, Sketch& sketch);
};

/// Tells of what happened on the last tick and was no event. No listener hears these; only a timeline's log has them.
struct Witness {
  void (*tell)(const World& world, std::vector<Event>& seen);
};

/// "1.25 s".
std::string seconds_text(std::int64_t ticks);

}  // namespace gambol::world
