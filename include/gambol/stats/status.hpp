#pragma once

#include <cstdint>
#include <optional>

#include "gambol/core/handle.hpp"
#include "gambol/stats/modifier.hpp"

namespace gambol::stats {

/// What adding a status does to one who has it already.
enum class Stacking : std::uint8_t {
  Refresh,   ///< Its time starts again, unless more is left.
  Extend,    ///< The times add up.
  Stack,     ///< It grows stronger by one more of itself, and its time starts again.
  Separate,  ///< Each has its own time. At the limit, the oldest makes way.
  Ignore,
};
std::span<const std::string_view> enum_names(Stacking /*unused*/);

/// An effect on someone that lasts: a blessing, a poison, a stun.
struct StatusDef {
  std::vector<std::string> tags;
  std::optional<std::int64_t> duration_ticks;  ///< With none it lasts until it is removed.
  std::optional<std::int64_t> period_ticks;    ///< Between pulses. The first comes after one whole period.
  Stacking stacking = Stacking::Refresh;
  int max_stacks = 10;
  Modifiers modifiers;
  std::vector<std::string> blocks;   ///< Names or tags of those that cannot be added while it lasts.
  std::vector<std::string> cancels;  ///< Likewise, of those that it removes as it is added.
};

/// By name.
using StatusLibrary = NameMap<StatusDef>;

/// Whether a word is the name of a status, or one of its tags.
bool answers_to(const StatusLibrary& library, std::string_view status, std::string_view word);

/// One that somebody has.
struct Status {
  std::string name;
  Entity source;  ///< Who added it last. The library only hands it back.
  int stacks = 1;
  std::optional<std::int64_t> ticks_left;
  std::int64_t duration_ticks = 0;  ///< What was left when it was last added.
  std::int64_t age_ticks = 0;       ///< Pulses go by this, so that adding it again never puts one off.

  void visit_fields(FieldVisitor& visit);
};

}  // namespace gambol::stats
