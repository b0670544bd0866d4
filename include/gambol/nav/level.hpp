#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "gambol/nav/route.hpp"

/// Finding and following ways through a level, on Recast and Detour; see docs/navigation.md.
namespace gambol::nav {

/// Constant triangles, which any number of pieces may share.
class Geometry {
 public:
  /// One that is `closed` has an inside, and goes anticlockwise as seen from outside. Any other can be stood on from
  /// both sides.
  Geometry(std::vector<Vec3> points, std::vector<std::uint32_t> indices, bool closed = false);
  static std::shared_ptr<const Geometry> box(const Bounds& bounds);

  const Bounds& bounds() const { return bounds_; }
  bool closed() const { return closed_; }
  std::uint64_t hash() const { return hash_; }
  /// Adds three corners for each triangle in or near a box.
  void gather(const Bounds& bounds, std::vector<Vec3>& corners) const;

 private:
  std::vector<Vec3> points_;
  std::vector<std::uint32_t> indices_;
  bool closed_;
  Bounds bounds_;
  std::vector<Bounds> runs_;  // Of each few triangles in turn.
  std::uint64_t hash_;
};

/// Geometry in its place.
struct Piece {
  enum class Kind : std::uint8_t {
    Scenery,
    Obstacle,  ///< Just as solid, but a mesh can be asked to leave it out: a door, or a crate.
    Barrier,   ///< An obstacle that is not solid. Agents keep out of the box round its geometry.
  };

  std::shared_ptr<const Geometry> geometry;
  Transform transform;
  Kind kind = Kind::Scenery;
  std::string tag;  ///< If it has one, it is there only for agents that have it too.

  /// Whether a point is within a margin of the box round its geometry.
  bool is_near(const Vec3& point, float margin_m) const;
};

/// A way from one place to another that the ground does not show.
struct Link {
  Vec3 from{0.0f};
  Vec3 to{0.0f};
  Gait gait = Gait::Jump;
  std::string tag;  ///< If it has one, only agents that have it too take the link.
};

/// What there is to walk on and round. It may change at any time between two questions to a mesh.
class Level {
 public:
  struct Placed {
    Piece piece;
    Bounds bounds;
    std::uint64_t hash = 0;  ///< Of all that it does to a mesh.
  };

  /// Returns its place in pieces().
  std::size_t add(Piece piece);
  void move(std::size_t place, const Transform& transform);
  /// It goes one way. For both, add two.
  void add_link(Link link);
  void clear();

  std::span<const Placed> pieces() const { return pieces_; }
  std::span<const Link> links() const { return links_; }
  /// Those that its pieces and links have, sorted.
  std::span<const std::string> tags() const { return tags_; }
  /// Counts its changes.
  std::uint64_t revision() const { return revision_; }

 private:
  void note_tag(const std::string& tag);

  std::vector<Placed> pieces_;
  std::vector<Link> links_;
  std::vector<std::string> tags_;
  std::uint64_t revision_ = 1;
};

}  // namespace gambol::nav
