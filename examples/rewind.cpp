// Goes back in a running game, and plays on from there differently.

#include <fmt/format.h>

#include "gambol/runtime/timeline.hpp"

int main() {
  using namespace gambol;
  Diagnostics diagnostics;
  const auto game = runtime::open_game("stock/template", diagnostics);
  if (!game) return 1;

  runtime::Session session{*game, 1};
  runtime::Timeline timeline{session};
  // A seek makes a new world, so ask the session for it each time.
  const auto distance_m = [&] { return session.world().transform(session.world().player()).position.z; };
  const auto walk = [&](float forward, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) timeline.step({.move = {0.0f, forward}});
  };

  walk(1.0f, 100);
  const std::uint64_t hash = session.world().hash();
  walk(1.0f, 100);
  fmt::print("After {} ticks the player has gone {:.2f} m.\n", timeline.now(), distance_m());

  if (!timeline.seek(100) || session.world().hash() != hash) return 1;
  fmt::print("Back on tick 100, to the last bit, they have gone {:.2f} m.\n", distance_m());

  walk(-1.0f, 100);
  fmt::print("Had they turned round there, they would be at {:.2f} m.\n", distance_m());
  return timeline.last() == 200 && distance_m() < 1.0f ? 0 : 1;
}
