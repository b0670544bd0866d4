#pragma once

#include <functional>
#include <optional>

#include "gambol/nav/level.hpp"
#include "gambol/nav/tile_cache.hpp"

/// Asking the way, in world space and metres. Where there is none, an answer says so and nothing fails.
namespace gambol::nav {

/// Whom a mesh is for.
struct AgentSettings {
  float radius_m = 0.3f;
  float height_m = 1.75f;
  float step_height_m = 0.5f;
  float slope_limit_deg = 50.0f;
  float crouch_height_m = 0.0f;  ///< Zero for one that cannot, in these two.
  float crawl_height_m = 0.0f;
  float crawl_step_height_m = 0.2f;
  /// The grain of the mesh. A gap is sure to be found if it is three cells wider than the agent. Halving it makes
  /// baking four times slower. Zero means 0.4 of the radius.
  float cell_m = 0.0f;
  std::vector<std::string> tags;  ///< Of the pieces and links that apply to it.
  bool sees_obstacles = true;     ///< If not, only scenery is in its way.

  bool operator==(const AgentSettings&) const = default;
};

struct Request {
  Vec3 from{0.0f};
  Vec3 to{0.0f};
  float within_m = 0.05f;
  /// Asked about each link that the search comes to. With none, it may take them all.
  std::function<bool(const Link&)> can_take;
};

struct Place {
  Vec3 position{0.0f};     ///< It may be a little above the ground, and up to a cell too near a wall.
  Gait gait = Gait::Walk;  ///< What its ceiling allows.
};

/// Whether an agent is at a goal. The distance is measured level, and the goal may be anywhere from a step below its
/// soles to the top of its head, or further by `within_m`.
bool is_at(const Vec3& soles, const Vec3& goal, float within_m, float height_m, float step_height_m);

/// Where one kind of agent can go in a level.
///
/// It is made of square tiles, each baked when a question first needs it, and again when a piece near it has changed.
/// An answer depends only on the level as it is then: never on the cache, or on what was asked before.
/// One mesh is not safe on several threads at once.
class Mesh {
 public:
  /// The level and the cache must outlive it.
  Mesh(const Level& level, AgentSettings agent, TileCache& cache);
  ~Mesh();
  Mesh(const Mesh&) = delete;
  Mesh& operator=(const Mesh&) = delete;

  const AgentSettings& agent() const;

  /// A complete route ends exactly at the goal, even if that lies a little off the mesh, as it does close to a wall.
  /// From where there is no mesh, it has no corners.
  Route find_route(const Request& request);
  /// The nearest place to the goal that it can get to, if that is within the request's distance.
  std::optional<Place> nearest_reachable(const Request& request);
  /// Whether it can walk upright in a straight line, until it is above or below `to`.
  bool is_clear(const Vec3& from, const Vec3& to);
  /// As above, and it must end within a step of the height of `to`.
  bool leads_straight(const Vec3& from, const Vec3& to);
  /// How far it can walk upright from a place in every direction, up to `most_m`.
  float room_m(const Vec3& place, float most_m);

  /// Changes when the level changes inside a box. A route holds while that of its `searched` box stays the same.
  /// It bakes nothing.
  std::uint64_t signature(const Bounds& bounds) const;
  /// Whether a piece or link with this tag is there for its agent.
  bool applies(const std::string& tag) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace gambol::nav
