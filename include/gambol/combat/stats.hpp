#pragma once

#include <optional>

#include "gambol/combat/hits.hpp"
#include "gambol/stats/sheet.hpp"
#include "gambol/world/game_def.hpp"

/// Stats in a world: the library `stats`, with events, and with times in seconds; see docs/stats.md.
namespace gambol::combat {

/// The dead have this tag, from the moment that they die.
inline constexpr std::string_view dead_tag = "dead";

struct StatsDef {
  NameMap<float> numbers;  ///< As written: base stats, and what pools start with.

  // Set by link().
  NameMap<float> base;
  NameMap<float> first_held;
  const world::GameDef* game = nullptr;

  void visit_fields(FieldVisitor& visit) { visit.walk(numbers); }
  void link(world::Linker& linker);
};

/// Gives any entity stats, pools and statuses. Change them through the functions below, which send the events.
struct Stats : world::Component<StatsDef> {
  static constexpr std::string_view name = "stats";

  /// Internal: how its model was before a status or a hit changed that.
  struct PlainLook {
    Color color;
    float opacity = 1.0f;
    float glow = 0.0f;

    void visit_fields(FieldVisitor& visit);
  };

  stats::Sheet sheet;
  std::int64_t dead_ticks = 0;
  std::int64_t flash_ticks = 0;
  std::optional<PlainLook> plain_look;
  NameMap<std::int64_t> particles;  ///< The id of the effect that each status is playing.

  // Internal, and not state.
  bool has_sheet = false;
  std::optional<std::pair<std::string, Value>> written;  ///< The field that a script has just set.

  /// Besides the state, it shows each pool and stat by its name, `dead`, and `statuses` as the HUD wants them.
  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_attach(world::World& world);
  void on_change(world::World& world);
};

/// What a status can keep its bearer from.
enum class Stop : std::uint8_t { Movement, Actions, Animation };
std::span<const std::string_view> enum_names(Stop /*unused*/);

// These take any entity, even one that has gone. One with no stats has none of anything. None spawns or destroys.

/// Null if it has none.
const stats::Sheet* sheet_of(const world::World& world, Entity entity);
float stat(const world::World& world, Entity entity, std::string_view name);
/// How full a pool is, from 0 to 1.
float pool_share(const world::World& world, Entity entity, std::string_view pool);
/// Adds what fits, and returns how much that was.
float restore(world::World& world, Entity entity, std::string_view pool, float amount, Entity source = {});
/// Adds to a pool or takes from it, as no damage does: whatever the stats, and with no event but `died`.
void change_pool(world::World& world, Entity entity, std::string_view pool, float amount, const Origin& cause = {});

/// False if it is dead or immune, or has a status that blocks this one.
bool add_status(world::World& world, Entity entity, std::string_view status, Entity source = {},
                std::optional<float> duration_s = {});
/// These two take a name or a tag.
bool remove_status(world::World& world, Entity entity, std::string_view word);
bool has_status(const world::World& world, Entity entity, std::string_view word);

bool is_dead(const world::World& world, Entity entity);
/// The dead neither move nor act.
bool is_stopped(const world::World& world, Entity entity, Stop what);
/// Whether a status keeps it from being sensed or targeted.
bool is_hidden(const world::World& world, Entity entity);

}  // namespace gambol::combat
