#pragma once

#include <map>

#include "gambol/nav/route.hpp"
#include "gambol/world/world.hpp"

namespace gambol::soak {

/// How often the bots have been in each square of each room.
class Footfall {
 public:
  /// Returns whether nobody had been there.
  bool add(const std::string& room, const Vec3& position) { return ++counts_[square(room, position)] == 1; }
  int at(const std::string& room, const Vec3& position) const;

 private:
  using Square = std::tuple<std::string, int, int>;
  static Square square(const std::string& room, const Vec3& position);

  std::map<Square, int> counts_;
};

/// A curious bot. On a whim, it goes to try a thing, heads for where few have been, or flails like the monkey.
class Explorer {
 public:
  Explorer(std::uint64_t seed, Footfall footfall) : seed_(seed), random_(seed), footfall_(std::move(footfall)) {}

  /// For the next tick. It only looks at the world.
  input::Commands next(world::World& world);

 private:
  void take_whim(const world::World& world);
  Entity pick_thing(const world::World& world);
  Vec3 pick_place(const world::World& world);
  Vec3 way_to_goal(world::World& world);

  std::uint64_t seed_;
  Random random_;
  Footfall footfall_;

  std::int64_t whim_ticks_ = 0;
  std::optional<Vec3> goal_;
  Entity thing_;
  bool follows_route_ = false;      // If not, it goes straight, and finds the holes that a route would avoid.
  input::ControlBits fidgets_ = 0;  // The controls that it works meanwhile.
  nav::Route route_;
  input::ControlBits held_ = 0;
};

}  // namespace gambol::soak
