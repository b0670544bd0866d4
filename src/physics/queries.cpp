#include <algorithm>

#include "closest_points.hpp"
#include "solver.hpp"

namespace gambol::physics {
namespace {

/// Bullet is asked for a little more than is wanted, so that its rounding never decides what is found.
constexpr float search_slack_m = 0.05f;

/// Keeps the nearest hit, whatever order Bullet finds them in.
class NearestHit {
 public:
  NearestHit(const Vec3& from, const Vec3& to) : length_m_(glm::distance(from, to)) {}

  /// Returns how far along the search must still look: a hair beyond the best, so that ties are seen.
  float offer(const BodySlot& slot, float share, const Vec3& position, const Vec3& normal) {
    return offer(slot.def->owner, slot.def->order, share, position, normal);
  }
  float offer(Entity owner, std::uint64_t order, float share, const Vec3& position, const Vec3& normal) {
    if (!hit_ || std::pair{share, order} < std::pair{share_, order_}) {
      hit_ = Hit{owner, position, direction_or(normal, y_axis), share * length_m_};
      share_ = share;
      order_ = order;
    }
    return std::min(1.0f, share_ + 1e-6f);
  }

  const std::optional<Hit>& hit() const { return hit_; }

 private:
  float length_m_;
  std::optional<Hit> hit_;
  float share_ = 1.0f;
  std::uint64_t order_ = 0;
};

struct FaceHit {
  float share = 0.0f;
  Vec3 normal{0.0f};
};

/// Where a ray enters a box or a hull. Bullet only closes in on one, and stops up to a centimetre short.
std::optional<FaceHit> enter_convex(const BodySlot& slot, const Vec3& from, const Vec3& to) {
  const Shape::Geometry& shape = slot.def->shape.geometry();
  if (shape.mesh) return std::nullopt;
  const Vec3 start = slot.transform.to_local(from);
  const Vec3 travel = slot.transform.to_local(to) - start;
  FaceHit entry;
  float exit_share = 1.0f;
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    const Vec3& corner = shape.points[shape.indices[i]];
    const Vec3 outward =
        glm::cross(shape.points[shape.indices[i + 1]] - corner, shape.points[shape.indices[i + 2]] - corner);
    const float closing = glm::dot(outward, travel);
    if (closing == 0.0f) continue;
    const float share = glm::dot(outward, corner - start) / closing;
    if (closing > 0.0f) exit_share = std::min(exit_share, share);
    if (closing < 0.0f && share > entry.share) entry = {share, outward};
  }
  if (entry.share == 0.0f || entry.share > exit_share) return std::nullopt;  // It is round, or was only grazed.
  return FaceHit{entry.share, slot.transform.rotation * glm::normalize(entry.normal)};
}

struct RayCallback final : btCollisionWorld::RayResultCallback {
  RayCallback(const Vec3& start, const Vec3& end, const Filter& wanted)
      : from(start), to(end), filter(wanted), nearest(start, end) {}

  bool needsCollision(btBroadphaseProxy* proxy) const override { return slot_of(proxy).passes(filter); }
  btScalar addSingleResult(btCollisionWorld::LocalRayResult& result, bool in_world) override {
    const btMatrix3x3& basis = result.m_collisionObject->getWorldTransform().getBasis();
    const BodySlot& slot = slot_of(result.m_collisionObject);
    const FaceHit rough{result.m_hitFraction,
                        from_bullet(in_world ? result.m_hitNormalLocal : basis * result.m_hitNormalLocal)};
    const auto [share, normal] = enter_convex(slot, from, to).value_or(rough);
    return m_closestHitFraction = nearest.offer(slot, share, glm::mix(from, to, share), normal);
  }

  Vec3 from, to;
  Filter filter;
  NearestHit nearest;
};

struct SweepCallback final : btCollisionWorld::ConvexResultCallback {
  SweepCallback(const Vec3& from, const Vec3& to, const Filter& wanted) : filter(wanted), nearest(from, to) {}

  bool needsCollision(btBroadphaseProxy* proxy) const override { return slot_of(proxy).passes(filter); }
  btScalar addSingleResult(btCollisionWorld::LocalConvexResult& result, bool /*in_world*/) override {
    // Despite their names, the point and normal of a sweep are in world space.
    return m_closestHitFraction =
               nearest.offer(slot_of(result.m_hitCollisionObject), result.m_hitFraction,
                             from_bullet(result.m_hitPointLocal), from_bullet(result.m_hitNormalLocal));
  }

  Filter filter;
  NearestHit nearest;
};

class TriangleGatherer final : public btTriangleCallback {
 public:
  TriangleGatherer(const BodySlot& slot, const Bounds& bounds, Surfaces& out)
      : owner_{slot.def->owner, slot.id, slot.def->motion},
        matrix_(slot.transform.matrix()),
        sieve_(slot.sieve()),
        bounds_(bounds),
        out_(out) {}

  void add(const Vec3& a, const Vec3& b, const Vec3& c) {
    const std::array corners{transform_point(matrix_, a), transform_point(matrix_, b), transform_point(matrix_, c)};
    if (!Triangle{corners}.bounds().overlaps(bounds_)) return;
    const std::size_t count = out_.triangles.size();
    out_.add_triangle(corners, owner_);
    if (out_.triangles.size() > count && !passes_sieve(sieve_, out_.triangles.back(), bounds_))
      out_.triangles.pop_back();
  }
  void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override {
    add(from_bullet(corners[0]), from_bullet(corners[1]), from_bullet(corners[2]));
  }

 private:
  SurfaceOwner owner_;
  Mat4 matrix_;
  Sieve sieve_;
  const Bounds& bounds_;
  Surfaces& out_;
};

void gather_body(const BodySlot& slot, const Bounds& bounds, Surfaces& out) {
  const Shape::Geometry& shape = slot.def->shape.geometry();
  if (shape.rod_radius_m > 0.0f) {
    if (const Rod rod = slot.rod(); rod.bounds().overlaps(bounds)) out.rods.push_back(rod);
    return;
  }
  TriangleGatherer gatherer{slot, bounds, out};
  if (shape.mesh) {
    Bounds local;
    for (int corner = 0; corner < 8; ++corner) local.add(slot.transform.to_local(bounds.corner(corner)));
    local = {local.min - search_slack_m, local.max + search_slack_m};
    static_cast<const btConcaveShape&>(shape.bullet())
        .processAllTriangles(&gatherer, to_bullet(local.min), to_bullet(local.max));
    return;
  }
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    gatherer.add(shape.points[shape.indices[i]], shape.points[shape.indices[i + 1]],
                 shape.points[shape.indices[i + 2]]);
  }
}

/// For a box or hull, whose faces all look outward.
bool encloses(const BodySlot& slot, const Vec3& point) {
  const Shape::Geometry& shape = slot.def->shape.geometry();
  const Vec3 local = slot.transform.to_local(point);
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    const Vec3& corner = shape.points[shape.indices[i]];
    const Vec3 outward =
        glm::cross(shape.points[shape.indices[i + 1]] - corner, shape.points[shape.indices[i + 2]] - corner);
    if (glm::dot(outward, local - corner) > 0.0f) return false;
  }
  return !shape.indices.empty();
}

bool touches(const Rod& rod, const Vec3& center, float radius_m) {
  return glm::distance(closest_on_segment(center, rod.from, rod.to), center) <= radius_m + rod.radius_m;
}

bool touches(const BodySlot& slot, const Vec3& center, float radius_m) {
  if (!slot.def->shape.geometry().mesh && encloses(slot, center)) return true;
  thread_local Surfaces surfaces;  // Kept only for its capacity.
  surfaces.triangles.clear();
  surfaces.rods.clear();
  gather_body(slot, {center - radius_m, center + radius_m}, surfaces);
  const auto near_triangle = [&](const Triangle& triangle) {
    return glm::distance(closest_on_triangle(center, triangle), center) <= radius_m;
  };
  const auto near_rod = [&](const Rod& rod) { return touches(rod, center, radius_m); };
  return std::ranges::any_of(surfaces.triangles, near_triangle) || std::ranges::any_of(surfaces.rods, near_rod);
}

/// With no radius it is a ray, which misses what it starts in. A sphere that does is stopped from going further in.
void cast_at_characters(const CharacterGrid& characters, const Vec3& from, const Vec3& to, float radius_m,
                        const Filter& filter, NearestHit& nearest) {
  characters.for_each_along(from, to, radius_m, filter, [&](const CharacterGrid::Entry& entry) {
    const Rod& rod = entry.rod;
    const std::optional<float> share = share_to_rod(from, to, rod.from, rod.to, rod.radius_m + radius_m);
    if (!share || (*share == 0.0f && radius_m == 0.0f)) return;
    const Vec3 center = glm::mix(from, to, *share);
    const Vec3 core = closest_on_segment(center, rod.from, rod.to);
    nearest.offer(rod.owner.entity, entry.order, *share, core + direction_or(center - core, y_axis) * rod.radius_m,
                  center - core);
  });
}

void sort_bodies(recycling::Vector<const BodySlot*>& slots) {
  std::ranges::sort(slots, {}, [](const BodySlot* slot) { return slot->def->order; });
}

}  // namespace

void Surfaces::add_triangle(const std::array<Vec3, 3>& corners, const SurfaceOwner& owner) {
  const Vec3 normal = direction_or(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), Vec3{0.0f});
  if (normal == Vec3{0.0f}) return;
  if (normal.y >= 0.0f) return triangles.push_back({corners, normal, owner});
  triangles.push_back({{corners[0], corners[2], corners[1]}, -normal, owner});
}

std::optional<Hit> Scene::cast_ray(const Vec3& from, const Vec3& to, const Filter& filter) const {
  if (length_squared(to - from) < 1e-10f) return std::nullopt;
  RayCallback callback{from, to, filter};
  solver_->memory->world.rayTest(to_bullet(from), to_bullet(to), callback);
  cast_at_characters(solver_->characters, from, to, 0.0f, filter, callback.nearest);
  return callback.nearest.hit();
}

std::optional<Hit> Scene::cast_sphere(const Vec3& from, const Vec3& to, float radius_m, const Filter& filter) const {
  if (length_squared(to - from) < 1e-10f) return std::nullopt;
  SweepCallback callback{from, to, filter};
  const btSphereShape sphere{radius_m};
  solver_->memory->world.convexSweepTest(&sphere, to_bullet(Transform{from}), to_bullet(Transform{to}), callback);
  cast_at_characters(solver_->characters, from, to, radius_m, filter, callback.nearest);
  return callback.nearest.hit();
}

std::vector<Entity> Scene::overlap_sphere(const Vec3& center, float radius_m, const Filter& filter) const {
  recycling::Vector<const BodySlot*> found;
  solver_->for_each_near({center - radius_m, center + radius_m}, [&](const BodySlot& slot) {
    if (slot.passes(filter) && touches(slot, center, radius_m)) found.push_back(&slot);
  });
  solver_->characters.for_each_in({center - radius_m, center + radius_m}, filter,
                                  [&](const CharacterGrid::Entry& entry) {
                                    if (touches(entry.rod, center, radius_m))
                                      found.push_back(&solver_->at(entry.rod.owner.body));
                                  });
  sort_bodies(found);
  std::vector<Entity> owners;
  for (const BodySlot* slot : found) {
    if (std::ranges::find(owners, slot->def->owner) == owners.end()) owners.push_back(slot->def->owner);
  }
  return owners;
}

void Scene::Solver::search_bodies(const Bounds& bounds, const Filter& filter, bool fixed, Surfaces& out) {
  recycling::Vector<const BodySlot*> found;
  for_each_near({bounds.min - search_slack_m, bounds.max + search_slack_m}, [&](const BodySlot& slot) {
    if (slot.passes(filter) && (slot.def->motion == Motion::Fixed) == fixed) found.push_back(&slot);
  });
  sort_bodies(found);
  for (const BodySlot* slot : found) gather_body(*slot, bounds, out);
}

void Scene::prefetch(const Vec3& place) const { solver_->fixed_surfaces.prefetch(place); }

void Scene::gather(const Bounds& bounds, const Filter& filter, Surfaces& out) const {
  out.triangles.clear();
  out.rods.clear();
  if (!solver_->fixed_surfaces.gather(bounds, filter, out)) solver_->search_bodies(bounds, filter, true, out);
  if (!solver_->moving.empty()) solver_->search_bodies(bounds, filter, false, out);

  const auto first_character = std::ssize(out.rods);
  solver_->characters.for_each_in(bounds, filter,
                                  [&](const CharacterGrid::Entry& entry) { out.rods.push_back(entry.rod); });
  if (std::ssize(out.rods) - first_character < 2) return;
  std::ranges::sort(out.rods.begin() + first_character, out.rods.end(), {},
                    [&](const Rod& rod) { return solver_->at(rod.owner.body).def->order; });
}

}  // namespace gambol::physics
