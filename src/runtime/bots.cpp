#include "gambol/runtime/bots.hpp"

#include "gambol/core/random.hpp"

namespace gambol::runtime {
namespace {

/// The same numbers for `ticks` ticks in a row, and different ones for each channel.
Random whim(std::uint64_t seed, std::uint64_t channel, std::int64_t tick, std::int64_t ticks) {
  return Random{Random{seed, channel}.bits(), static_cast<std::uint64_t>(tick / ticks)};
}

input::ControlBits held_by(Bot bot, const input::ControlsDef& controls, std::uint64_t seed, std::int64_t tick) {
  if (tick < 1 || bot == Bot::Idle || bot == Bot::Walk) return 0;
  if (bot == Bot::Sprint) return controls.bit("sprint");
  input::ControlBits held = 0;
  for (const auto& [control, buttons] : controls.bindings) {
    // By name, so that a new control leaves the others as they were. Unlike rhythms give every combination in time.
    std::uint64_t channel = 2;
    for (const char letter : control) channel = channel * 31 + static_cast<unsigned char>(letter);
    if (whim(seed, channel, tick, 11 + static_cast<std::int64_t>(channel % 30)).chance(0.2))
      held |= controls.bit(control);
  }
  return held;
}

}  // namespace

input::Commands bot_commands(Bot bot, const input::ControlsDef& controls, std::uint64_t seed, std::int64_t tick) {
  input::Commands commands;
  commands.hold(held_by(bot, controls, seed, tick), held_by(bot, controls, seed, tick - 1));
  if (bot == Bot::Walk || bot == Bot::Sprint) commands.move = {0.0f, 1.0f};
  if (bot != Bot::Monkey) return commands;

  Random stick = whim(seed, 0, tick, 70);
  const float right = stick.between(-1.0f, 1.0f);
  const float forward = stick.between(-0.6f, 1.4f);
  if (stick.chance(0.85)) commands.move = controls.move(commands.held, {right, forward});
  Random camera = whim(seed, 1, tick, 25);
  if (camera.chance(0.4)) commands.look_rad.x = camera.between(-0.05f, 0.05f);
  if (camera.chance(0.2)) commands.look_rad.y = camera.between(-0.015f, 0.015f);
  if (camera.chance(0.1)) commands.zoom = camera.between(-0.1f, 0.1f);
  return commands;
}

}  // namespace gambol::runtime
