#include "gambol/nav/crowd.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "gambol/core/wrapped_grid.hpp"
#include "outlook.hpp"

namespace gambol::nav {
namespace {

constexpr float sight_m = 3.0f;  // Between their sides.
constexpr float elbow_room_m = 0.1f;

Vec2 level_part(const Vec3& vector) { return {vector.x, vector.z}; }

/// A number that is not negative, and an index to settle ties. The least of several is found with no branch.
using Ranked = std::uint64_t;
Ranked ranked(float number, std::size_t index) { return Ranked{std::bit_cast<std::uint32_t>(number)} << 32U | index; }
std::uint32_t index_of(Ranked rank) { return static_cast<std::uint32_t>(rank); }

/// The nearest few walkers, in no particular order.
class Nearest {
 public:
  /// It takes no branch on `counts`, which is as hard to foresee as a coin.
  void offer(Ranked walker, bool counts) {
    found_[count_] = walker;
    count_ += counts ? 1 : 0;
    if (count_ == found_.size()) trim();
  }

  std::span<const Ranked> trim() {
    for (; count_ > Outlook::most_neighbours; --count_) {
      Ranked furthest = found_[0];
      for (std::size_t i = 1; i < count_; ++i) {
        const Ranked next = found_[i];
        found_[i - 1] = std::min(furthest, next);
        furthest = std::max(furthest, next);
      }
    }
    return {found_.data(), count_};
  }

 private:
  std::array<Ranked, 2 * Outlook::most_neighbours> found_;
  std::size_t count_ = 0;
};

/// The best to each side and the best straight on, in order of merit.
std::array<Swerve, 3> rank_sides(const std::array<float, SwerveChoices::count>& costs) {
  const auto best_of = [&](std::size_t side) {
    Ranked best = ~Ranked{0};
    for (std::size_t i = SwerveChoices::side_starts[side]; i < SwerveChoices::side_starts[side + 1]; ++i)
      best = std::min(best, ranked(costs[i], i));
    return best;
  };
  const Ranked straight = best_of(0);
  const Ranked right = best_of(1);
  const Ranked left = best_of(2);
  const Ranked first = std::min(straight, std::min(right, left));
  const Ranked last = std::max(straight, std::max(right, left));
  const auto swerve = [&choices = swerve_choices()](Ranked rank) {
    return Swerve{choices.kept[index_of(rank)], choices.leftward[index_of(rank)]};
  };
  return {swerve(first), swerve(straight ^ right ^ left ^ first ^ last), swerve(last)};
}

}  // namespace

glm::ivec2 Crowd::cell_at(const Vec3& position) const { return grid_cell(position, cell_m_); }

std::size_t Crowd::bucket_of(glm::ivec2 cell) const { return grid_bucket(cell, side_); }

void Crowd::place(std::span<const Walker> walkers) {
  walkers_ = walkers;
  widest_radius_m_ = 0.0f;
  for (const Walker& walker : walkers) widest_radius_m_ = std::max(widest_radius_m_, walker.radius_m);
  cell_m_ = (sight_m + elbow_room_m) / 2 + widest_radius_m_;  // So nobody looks across more than six.
  for (side_ = 8; side_ * side_ < std::ssize(walkers);) side_ *= 2;

  // A counting sort. Each bucket is filled from its end, which leaves its entry at its start.
  bucket_starts_.assign(static_cast<std::size_t>(side_) * side_ + 1, 0);
  for (const Walker& walker : walkers) bucket_starts_[bucket_of(cell_at(walker.position))] += walker.solid ? 1 : 0;
  std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
  by_bucket_.resize(bucket_starts_.back());
  for (std::uint32_t i = 0; i < walkers.size(); ++i) {
    const Walker& walker = walkers[i];
    if (!walker.solid) continue;
    by_bucket_[--bucket_starts_[bucket_of(cell_at(walker.position))]] = {walker.position, walker.radius_m,
                                                                         walker.height_m, i};
  }
}

std::array<Swerve, 3> Crowd::swerves(const Intent& intent) const {
  constexpr std::array straight_on{no_swerve, no_swerve, no_swerve};
  if (length_squared(horizontal(intent.wanted_mps)) < 1e-4f) return straight_on;
  const Walker& self = walkers_[intent.walker];
  const Vec2 heading = glm::normalize(level_part(intent.wanted_mps));
  const float furthest_m = std::min(sight_m, intent.way_left_m);

  Nearest nearest;
  const auto notice = [&](const Placed& other) {
    const Vec3 offset = other.position - self.position;
    const float gap_m = glm::length(level_part(offset)) - (self.radius_m + other.radius_m + elbow_room_m);
    // Whoever comes from behind is the one to give way.
    const int is_in_view = int{gap_m <= furthest_m} & int{glm::dot(level_part(offset), heading) >= -self.radius_m};
    const bool may_meet = offset.y <= self.height_m && -offset.y <= other.height_m && other.walker != intent.walker &&
                          other.walker != intent.ignored;
    if (may_meet) nearest.offer(ranked(gap_m + 2 * cell_m_, other.walker), is_in_view != 0);
  };
  // It looks only in the cells under the box round the half circle ahead of it.
  const float reach_m = furthest_m + elbow_room_m + self.radius_m + widest_radius_m_;
  const auto reach_along = [&](float ahead, float across) {
    return ahead >= 0.0f ? reach_m : std::min(reach_m * std::abs(across) + self.radius_m, reach_m);
  };
  const glm::ivec2 first =
      cell_at(self.position - Vec3{reach_along(-heading.x, heading.y), 0.0f, reach_along(-heading.y, heading.x)});
  const glm::ivec2 last =
      cell_at(self.position + Vec3{reach_along(heading.x, heading.y), 0.0f, reach_along(heading.y, heading.x)});
  for (int z = first.y; z <= last.y; ++z) {
    // The cells of a row lie together, unless it wraps round between them.
    const std::size_t row = bucket_of({0, z});
    const std::size_t from = bucket_of({first.x, z});
    const std::size_t to = bucket_of({last.x, z});
    for (std::uint32_t i = bucket_starts_[from]; i < bucket_starts_[to < from ? row + side_ : to + 1]; ++i)
      notice(by_bucket_[i]);
    for (std::uint32_t i = bucket_starts_[row]; to < from && i < bucket_starts_[to + 1]; ++i) notice(by_bucket_[i]);
  }

  std::array<Outlook::Neighbour, Outlook::most_neighbours> neighbours;
  std::size_t count = 0;
  for (const Ranked rank : nearest.trim()) {
    const Walker& other = walkers_[index_of(rank)];
    neighbours[count++] = {level_part(other.position - self.position), level_part(other.velocity_mps),
                           self.radius_m + other.radius_m + elbow_room_m};
  }
  const Outlook outlook{level_part(intent.wanted_mps),
                        level_part(self.velocity_mps),
                        intent.way_left_m,
                        intent.caution,
                        {neighbours.data(), count}};
  std::array<float, SwerveChoices::count> costs;
  return weigh_choices(outlook, costs) ? rank_sides(costs) : straight_on;
}

}  // namespace gambol::nav
