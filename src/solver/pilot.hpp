#pragma once

#include <functional>

#include "atlas.hpp"
#include "gambol/route/steering.hpp"

namespace gambol::solver {

/// Hands on the controls. It looks at the world as it likes, but changes it only by the commands that it steps with.
class Pilot {
 public:
  using Test = std::function<bool()>;
  enum class Pace : std::uint8_t { Walk, Sprint, Roll };

  Pilot(const Atlas& atlas, runtime::Session& session);

  /// False once the game is over or has failed. No tick is played after that.
  bool can_play() const;
  /// Whether the player has been put somewhere, as after a fall, without leaving the room.
  bool was_put_back() const { return put_back_; }
  bool has_left_room() const { return &world_.room() != room_ || world_.fade() > 0.0f; }
  /// Whether there has been such an event, with this `target` if one is given.
  bool has_heard(std::string_view type, Entity target = {}) const;
  const Vec3& position() const { return world_.transform(world_.player()).position; }

  /// `way` is in the world, and up to 1 long.
  void tick(const Vec3& way = Vec3{0.0f}, const Vec2& look_rad = Vec2{0.0f});
  /// Returns whether the test came true in time.
  bool wait_until(const Test& test, float limit_s, const Vec3& way = Vec3{0.0f});

  void hold(input::ControlBits controls, bool down);
  void tap(input::ControlBits controls);
  /// These take a kind of action, and work its control as its trigger needs. They do nothing if the player has none.
  void begin(std::string_view kind);
  void end(std::string_view kind);
  void tap(std::string_view kind);
  bool is_doing(std::string_view kind) const;

  /// Follows a route until it is there, `enough` holds, or it is taken somewhere. False if there is no way or it is
  /// stuck. With `enough`, it also takes a route that falls short.
  bool walk(const route::Goal& goal, Pace pace, const Test& enough = {});
  /// The stick that brings it to a velocity.
  Vec3 stick_for(const Vec3& way, float speed_mps, Pace pace) const;
  /// Turns the camera until a point is in the middle of the screen, as far as it will turn.
  void aim(const Vec3& point);

  /// Lets go of everything, and waits until the puzzle and the characters are at rest and the controls work.
  void settle();
  bool are_crates_still() const;

 private:
  bool has_the_stick() const;
  void sit_out_scene();
  bool is_wiring_still() const;
  bool is_still(Entity character) const;

  const Atlas& atlas_;
  runtime::Session& session_;
  world::World& world_;
  const world::RoomDef* room_;
  input::ControlBits held_ = 0, was_held_ = 0;
  std::set<std::pair<std::string, Entity>> heard_;
  std::int64_t switched_tick_ = 0;
  bool put_back_ = false;
};

}  // namespace gambol::solver
