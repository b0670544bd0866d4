#include <array>

#include "gambol/actions/set.hpp"

namespace gambol::actions {

std::span<const std::string_view> enum_names(EndReason /*unused*/) {
  static constexpr auto names =
      std::to_array<std::string_view>({"finished", "stopped", "cancelled", "timed_out", "failed"});
  return names;
}

std::span<const std::string_view> enum_names(Status /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"waiting", "running", "suspended", "ended"});
  return names;
}

std::string Refusal::text() const {
  switch (cause) {
    case Cause::Unknown: return "there is no such action";
    case Cause::Running: return "it is running already";
    case Cause::Ending: return "it is still ending";
    case Cause::Blocked: return "'" + std::string{blocker} + "' blocks it";
    case Cause::Stopped: return "it was stopped before it began";
  }
  return {};
}

}  // namespace gambol::actions
