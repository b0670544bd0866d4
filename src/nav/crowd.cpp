#include "gambol/nav/crowd.hpp"

#include <algorithm>
#include <cmath>

namespace gambol::nav {
namespace {

constexpr float sight_m = 3.0f;  // Between their sides.
constexpr float elbow_room_m = 0.1f;
constexpr float horizon_s = 1.5f;
constexpr std::size_t most_neighbours = 6;
constexpr std::uint64_t cell_row = std::uint64_t{1} << 32U;

/// Cosines and sines of 10, 20, 35, 50, 70, 90 and 105 degrees.
constexpr std::array<Swerve, 7> turns{{{0.985f, 0.174f},
                                       {0.94f, 0.342f},
                                       {0.819f, 0.574f},
                                       {0.643f, 0.766f},
                                       {0.342f, 0.94f},
                                       {0.0f, 1.0f},
                                       {-0.259f, 0.966f}}};

struct Neighbour {
  Vec3 offset;
  Vec3 velocity_mps;
  float apart_m;  ///< How far apart their middles should stay.
  float gap_m;
};

/// The nearest few, and how much it would mind meeting them.
class Outlook {
 public:
  Outlook(const Intent& intent, const Walker& self)
      : intent_(intent), self_(self), speed_mps_(glm::length(intent.wanted_mps)) {}

  void notice(const Walker& other) {
    const Vec3 offset = other.position - self_.position;
    const float apart_m = self_.radius_m + other.radius_m + elbow_room_m;
    const float gap_m = glm::length(horizontal(offset)) - apart_m;
    // Whoever comes from behind is the one to give way.
    if (gap_m > std::min(sight_m, intent_.way_left_m) || offset.y > self_.height_m || -offset.y > other.height_m ||
        glm::dot(offset, intent_.wanted_mps) < -self_.radius_m * speed_mps_)
      return;
    Neighbour newcomer{horizontal(offset), horizontal(other.velocity_mps), apart_m, gap_m};
    for (Neighbour& known : std::span{neighbours_.data(), count_}) {
      if (newcomer.gap_m < known.gap_m) std::swap(known, newcomer);
    }
    if (count_ < most_neighbours) neighbours_[count_++] = newcomer;
  }

  /// Zero if it would meet nobody, and more the sooner it would.
  float danger(const Swerve& swerve) const {
    constexpr float reflex_s = 0.15f;
    const float until_s = std::min(horizon_s, intent_.way_left_m / speed_mps_);
    float worst = 0.0f;
    for (const Neighbour& other : std::span{neighbours_.data(), count_}) {
      const Vec3 closing_mps = swerved(intent_.wanted_mps, swerve) - other.velocity_mps;
      const float toward = glm::dot(closing_mps, other.offset);
      const float beyond = length_squared(other.offset) - other.apart_m * other.apart_m;
      const float spare = toward * toward - length_squared(closing_mps) * beyond;
      if (toward <= 0.0f || spare <= 0.0f) continue;
      const float in_s = std::max(beyond, 0.0f) / (toward + std::sqrt(spare));
      // From 0 for a graze to 1 for head on.
      const float force = std::min(std::sqrt(spare) / (other.apart_m * speed_mps_), 1.0f);
      if (in_s < until_s)
        worst = std::max(worst, (0.3f + 0.7f * force) * (1.0f - in_s / horizon_s) / (in_s + reflex_s));
    }
    return worst * intent_.caution;
  }

  /// How much it would mind a swerve if it were alone.
  float bother(const Swerve& swerve) const {
    const float lost_way = 1.0f - swerve.x;
    const float lost_pace = 1.0f - glm::length(swerve);
    // Two that meet head on must not mirror each other, so each leans to its right.
    const float aside = swerve.y > 0.0f ? 0.2f * swerve.y : -0.1f * swerve.y;
    const float change =
        glm::distance(swerved(intent_.wanted_mps, swerve), horizontal(self_.velocity_mps)) / speed_mps_;
    return lost_way + 0.6f * lost_pace + aside + 0.25f * change;
  }

 private:
  const Intent& intent_;
  const Walker& self_;
  float speed_mps_;
  std::array<Neighbour, most_neighbours> neighbours_{};
  std::size_t count_ = 0;
};

}  // namespace

std::uint64_t Crowd::cell_at(const Vec3& position) const {
  constexpr float furthest = 1e9f;
  const glm::ivec3 cell = glm::clamp(glm::floor(position / cell_m_), -furthest, furthest);
  const auto from_edge = [](int index) { return static_cast<std::uint64_t>(index + (std::int64_t{1} << 31U)); };
  return from_edge(cell.z) * cell_row + from_edge(cell.x);
}

void Crowd::place(std::span<const Walker> walkers) {
  walkers_ = walkers;
  float widest_m = 0.0f;
  for (const Walker& walker : walkers) widest_m = std::max(widest_m, 2 * walker.radius_m);
  cell_m_ = sight_m + elbow_room_m + widest_m;
  by_cell_.clear();
  for (std::size_t i = 0; i < walkers.size(); ++i) {
    if (walkers[i].solid) by_cell_.emplace_back(cell_at(walkers[i].position), i);
  }
  std::ranges::sort(by_cell_);
}

std::array<Swerve, 3> Crowd::swerves(const Intent& intent) const {
  if (length_squared(intent.wanted_mps) < 1e-4f) return {no_swerve, no_swerve, no_swerve};
  const Walker& self = walkers_[intent.walker];
  Outlook outlook{intent, self};
  const std::uint64_t own_cell = cell_at(self.position);
  for (const std::uint64_t middle : {own_cell - cell_row, own_cell, own_cell + cell_row}) {
    auto entry = std::ranges::lower_bound(by_cell_, std::pair{middle - 1, std::size_t{0}});
    for (; entry != by_cell_.end() && entry->first <= middle + 1; ++entry) {
      if (entry->second != intent.walker && entry->second != intent.ignored) outlook.notice(walkers_[entry->second]);
    }
  }
  if (outlook.danger(no_swerve) == 0.0f) return {no_swerve, no_swerve, no_swerve};

  std::array<std::tuple<float, float, float>, 3> best;  // A cost and a swerve: straight on, right, left.
  best.fill({std::numeric_limits<float>::max(), 0.0f, 0.0f});
  const auto offer = [&](std::size_t side, const Swerve& swerve) {
    if (const float bother = outlook.bother(swerve); bother < std::get<0>(best[side]))
      best[side] = std::min(best[side], {bother + outlook.danger(swerve), swerve.x, swerve.y});
  };
  for (const float pace : {1.0f, 0.7f, 0.4f, 0.0f}) offer(0, no_swerve * pace);
  for (const Swerve& turn : turns) {
    for (const float pace : {1.0f, 0.55f}) {
      offer(1, Swerve{turn.x, -turn.y} * pace);
      offer(2, turn * pace);
    }
  }
  std::ranges::sort(best);
  std::array<Swerve, 3> ranked{};
  for (std::size_t i = 0; i < ranked.size(); ++i) ranked[i] = {std::get<1>(best[i]), std::get<2>(best[i])};
  return ranked;
}

}  // namespace gambol::nav
