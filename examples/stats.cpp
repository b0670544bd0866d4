// A knight strikes a frozen troll, and is told how the figure came about. Needs only gambol::stats.

#include <iostream>

#include "gambol/stats/damage.hpp"

int main() {
  using namespace gambol::stats;

  const StatusLibrary statuses{
      {"frozen", {.duration_ticks = 120, .modifiers = {{"damage_taken", {.multiply = 2, .only = {"sword"}}}}}}};
  const gambol::NameMap<float> knight_base{{"max_health", 100}, {"damage_dealt", 1.2f}};
  const gambol::NameMap<float> troll_base{{"max_health", 80}, {"armor", 6}};
  const Sheet knight{knight_base, statuses};
  Sheet troll{troll_base, statuses};

  troll.add_status("frozen");
  const auto blow = deal_damage({.amount = 15, .ability = "sword"}, &knight, troll);
  std::cout << blow->text() << '\n';  // 15 (sword) x 1.2 (damage_dealt) x 2 (frozen) - 6 (armor) = 30
  for (int tick = 0; tick < 120; ++tick) troll.advance();

  return troll.held("health") == 50 && !troll.has_status("frozen") ? 0 : 1;
}
