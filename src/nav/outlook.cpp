#include "outlook.hpp"

#include <algorithm>

// Highway compiles the kernel once for each instruction set, by including this file again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "outlook.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Every lane is one choice, and does the same operations at any vector width, so all targets agree bit for bit.
HWY_BEFORE_NAMESPACE();
namespace gambol::nav::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 8> floats;
constexpr std::size_t lanes = hn::MaxLanes(floats);
using Floats = hn::Vec<decltype(floats)>;

constexpr float horizon_s = 1.5f;
constexpr float reflex_s = 0.15f;

HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }

/// Zero for a velocity with which it would not meet the other, and more the sooner it would.
HWY_INLINE Floats danger(const Outlook::Neighbour& other, Floats x_mps, Floats z_mps, float speed_mps, float until_s) {
  const Floats closing_x = x_mps - all(other.velocity_mps.x);
  const Floats closing_z = z_mps - all(other.velocity_mps.y);
  const Floats toward = closing_x * all(other.offset.x) + closing_z * all(other.offset.y);
  const float beyond =
      other.offset.x * other.offset.x + other.offset.y * other.offset.y - other.apart_m * other.apart_m;
  const Floats spare = toward * toward - (closing_x * closing_x + closing_z * closing_z) * all(beyond);
  const auto meets = hn::And(toward > all(0.0f), spare > all(0.0f));
  if (hn::AllFalse(floats, meets)) return all(0.0f);

  const Floats root = hn::Sqrt(hn::IfThenElse(meets, spare, all(1.0f)));
  const Floats in_s = all(std::max(beyond, 0.0f)) / (hn::IfThenElseZero(meets, toward) + root);
  // From 0 for a graze to 1 for head on.
  const Floats force = hn::Min(root * all(1.0f / (other.apart_m * speed_mps)), all(1.0f));
  const Floats urgency = (all(1.0f) - in_s * all(1.0f / horizon_s)) / (in_s + all(reflex_s));
  return hn::IfThenElseZero(hn::And(meets, in_s < all(until_s)), (all(0.3f) + all(0.7f) * force) * urgency);
}

}  // namespace

bool weighing_kernel(const Outlook& outlook, const SwerveChoices& choices, float* costs) {
  const Vec2& wanted_mps = outlook.wanted_mps;
  const float speed_mps = std::sqrt(wanted_mps.x * wanted_mps.x + wanted_mps.y * wanted_mps.y);
  const float until_s = std::min(horizon_s, outlook.way_left_m / speed_mps);
  for (std::size_t first = 0; first < SwerveChoices::count; first += lanes) {
    const Floats kept = hn::LoadU(floats, &choices.kept[first]);
    const Floats leftward = hn::LoadU(floats, &choices.leftward[first]);
    const Floats x_mps = kept * all(wanted_mps.x) + leftward * all(wanted_mps.y);
    const Floats z_mps = kept * all(wanted_mps.y) - leftward * all(wanted_mps.x);
    Floats worst = all(0.0f);
    for (const Outlook::Neighbour& other : outlook.neighbours)
      worst = hn::Max(worst, danger(other, x_mps, z_mps, speed_mps, until_s));
    worst = worst * all(outlook.caution);
    if (first == 0 && hn::GetLane(worst) == 0.0f) return false;

    const Floats change_x = x_mps - all(outlook.velocity_mps.x);
    const Floats change_z = z_mps - all(outlook.velocity_mps.y);
    const Floats change = hn::Sqrt(change_x * change_x + change_z * change_z) * all(0.25f / speed_mps);
    hn::StoreU(hn::LoadU(floats, &choices.bother[first]) + change + worst, floats, costs + first);
  }
  return true;
}

}  // namespace gambol::nav::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol::nav {
namespace {

/// Cosines and sines of 10, 20, 35, 50, 70, 90 and 105 degrees.
constexpr std::array<Swerve, 7> turns{{{0.985f, 0.174f},
                                       {0.94f, 0.342f},
                                       {0.819f, 0.574f},
                                       {0.643f, 0.766f},
                                       {0.342f, 0.94f},
                                       {0.0f, 1.0f},
                                       {-0.259f, 0.966f}}};

SwerveChoices list_choices() {
  SwerveChoices choices{};
  std::size_t count = 0;
  const auto add = [&](const Swerve& swerve) {
    const float lost_way = 1.0f - swerve.x;
    const float lost_pace = 1.0f - glm::length(swerve);
    // Two that meet head on must not mirror each other, so each leans to its right.
    const float aside = swerve.y > 0.0f ? 0.2f * swerve.y : -0.1f * swerve.y;
    choices.kept[count] = swerve.x;
    choices.leftward[count] = swerve.y;
    choices.bother[count++] = lost_way + 0.6f * lost_pace + aside;
  };
  for (const float pace : {1.0f, 0.7f, 0.4f, 0.0f}) add(no_swerve * pace);
  for (const float side : {-1.0f, 1.0f}) {
    for (const Swerve& turn : turns) {
      for (const float pace : {1.0f, 0.55f}) add(Swerve{turn.x, side * turn.y} * pace);
    }
  }
  return choices;
}

}  // namespace

HWY_EXPORT(weighing_kernel);

const SwerveChoices& swerve_choices() {
  static const SwerveChoices choices = list_choices();
  return choices;
}

bool weigh_choices(const Outlook& outlook, std::array<float, SwerveChoices::count>& costs) {
  return HWY_DYNAMIC_DISPATCH(weighing_kernel)(outlook, swerve_choices(), costs.data());
}

}  // namespace gambol::nav
#endif
