#include "gambol/nav/level.hpp"

#include <algorithm>

#include "boxes.hpp"
#include "gambol/core/hash.hpp"

namespace gambol::nav {
namespace {

constexpr std::size_t run_indices = 3 * 32;

template <class T>
std::string_view bytes_of(const std::vector<T>& items) {
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

Level::Placed placed(Piece piece) {
  Bounds bounds;
  for (int corner = 0; corner < 8; ++corner)
    bounds.add(piece.transform.to_world(piece.geometry->bounds().corner(corner)));
  Hasher hasher;
  hasher.add(piece.geometry->hash());
  hasher.add(piece.transform);
  hasher.add(piece.kind == Piece::Kind::Barrier);
  return {std::move(piece), bounds, hasher.result()};
}

}  // namespace

Geometry::Geometry(std::vector<Vec3> points, std::vector<std::uint32_t> indices, bool closed)
    : points_(std::move(points)),
      indices_(std::move(indices)),
      closed_(closed),
      hash_(hash_bytes(bytes_of(points_), hash_bytes(bytes_of(indices_), closed ? 1 : 0))) {
  indices_.resize(indices_.size() / 3 * 3);
  runs_.resize((indices_.size() + run_indices - 1) / run_indices);
  for (std::size_t i = 0; i < indices_.size(); ++i) {
    runs_[i / run_indices].add(points_[indices_[i]]);
    bounds_.add(points_[indices_[i]]);
  }
  if (bounds_.empty()) bounds_.add(Vec3{0.0f});
}

std::shared_ptr<const Geometry> Geometry::box(const Bounds& bounds) {
  std::vector<Vec3> corners(8);
  for (int corner = 0; corner < 8; ++corner) corners[corner] = bounds.corner(corner);
  std::vector<std::uint32_t> indices;
  for (const auto [a, b, c, d] : std::to_array<std::array<std::uint32_t, 4>>(
           {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}))
    indices.insert(indices.end(), {a, b, c, a, c, d});
  return std::make_shared<const Geometry>(std::move(corners), std::move(indices), true);
}

void Geometry::gather(const Bounds& bounds, std::vector<Vec3>& corners) const {
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    if (!runs_[run].overlaps(bounds)) continue;
    for (std::size_t i = run * run_indices; i < std::min((run + 1) * run_indices, indices_.size()); i += 3) {
      const std::array triangle{points_[indices_[i]], points_[indices_[i + 1]], points_[indices_[i + 2]]};
      Bounds around;
      for (const Vec3& corner : triangle) around.add(corner);
      if (around.overlaps(bounds)) corners.insert(corners.end(), triangle.begin(), triangle.end());
    }
  }
}

bool Piece::is_near(const Vec3& point, float margin_m) const {
  return holds(grown(geometry->bounds(), margin_m), transform.to_local(point));
}

std::size_t Level::add(Piece piece) {
  note_tag(piece.tag);
  pieces_.push_back(placed(std::move(piece)));
  ++revision_;
  return pieces_.size() - 1;
}

void Level::move(std::size_t place, const Transform& transform) {
  Piece& piece = pieces_[place].piece;
  if (piece.transform == transform) return;
  piece.transform = transform;
  pieces_[place] = placed(std::move(piece));
  ++revision_;
}

void Level::add_link(Link link) {
  note_tag(link.tag);
  links_.push_back(std::move(link));
  ++revision_;
}

void Level::clear() {
  pieces_.clear();
  links_.clear();
  tags_.clear();
  ++revision_;
}

void Level::note_tag(const std::string& tag) {
  const auto place = std::ranges::lower_bound(tags_, tag);
  if (!tag.empty() && (place == tags_.end() || *place != tag)) tags_.insert(place, tag);
}

}  // namespace gambol::nav
