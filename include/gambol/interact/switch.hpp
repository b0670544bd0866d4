#pragma once

#include <string>
#include <vector>

#include "gambol/world/component.hpp"

/// What is on or off, and the wires between such things; see docs/wiring.md.
namespace gambol::interact {

enum class Logic : std::uint8_t { Any, All, None, Toggle };
std::span<const std::string_view> enum_names(Logic /*unused*/);

struct Wire {
  std::string from;  ///< The name of a switch in the same room.
  bool negated = false;
};

struct SwitchDef {
  bool on = false;
  Value written_inputs, written_reset;
  Logic logic = Logic::Any;
  float delay_s = 0.0f;  ///< Each change of its input takes this long to arrive.
  float timer_s = 0.0f;  ///< It stays on for this long after whatever turned it on has let go.
  bool latch = false;
  Value when_on, when_off;  ///< Fields of the entity's other components, to set on each change.

  std::vector<Wire> inputs, reset;  ///< Set by link().

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// Every switch reads its wires before any changes. So a signal takes one tick for each wire, whatever the order of the
/// entities, and a loop of wires can flicker but not hang.
struct Switch : world::Component<SwitchDef> {
  static constexpr std::string_view name = "switch";

  struct Change {
    std::int64_t ticks_left = 0;
    bool on = false;
    void visit_fields(FieldVisitor& visit);
  };

  bool on = false;

  std::optional<bool> sensed;  ///< What its own plate, trigger or group says. It counts as one more input.
  bool input = false;
  std::vector<Change> delayed;
  bool driven = false;  ///< Something holds it on, so its timer does not run.
  bool kept = false;    ///< Likewise, by a group that it is in.
  std::int64_t timer_ticks = 0;
  bool announced = false;  ///< `on`, as of the last event.
  bool settled = false;    ///< False until its first tick, on which it takes its state with no delay and no event.

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_change(world::World& world);
};

/// False for an entity that has no switch.
bool is_on(const world::World& world, Entity entity);

/// As a hand would. It holds until an input changes or the timer runs out. Does nothing to an entity with no switch.
void set_switch(world::World& world, Entity entity, bool on);

}  // namespace gambol::interact
