// What a Timeline writes in its log, and how it keeps within its budget.

#include <fmt/format.h>

#include "gambol/runtime/state.hpp"
#include "gambol/runtime/timeline.hpp"
#include "gambol/world/probe.hpp"

namespace gambol::runtime {
namespace {

constexpr std::size_t map_node_bytes = 56;  ///< Its links and key, and what the allocator adds.

LogEntry log_entry(const world::World& world, const world::Event& event) {
  LogEntry entry{event.type};
  for (const auto& [key, value] : event.fields.members()) {
    if (const auto* entity = value.as<Entity>()) entry.entities.push_back(*entity);
    if (key == "explanation" || key == "reason") {
      entry.reason = brief_text(value, world);
    } else if (!value.is_null()) {
      entry.details += fmt::format("{}{}: {}", entry.details.empty() ? "" : ", ", key, brief_text(value, world));
    }
  }
  entry.details.shrink_to_fit();
  return entry;
}

std::size_t bytes_of(const std::vector<LogEntry>& entries) {
  std::size_t bytes = map_node_bytes + sizeof(std::vector<LogEntry>);
  for (const LogEntry& entry : entries)
    bytes += sizeof(entry) + entry.details.size() + entry.reason.size() + entry.entities.size() * sizeof(Entity);
  return bytes;
}

}  // namespace

void Timeline::write_log() {
  erase_log(now_ - 1, now_);
  const world::World& world = session_.world();
  std::vector<world::Event> seen;
  for (const world::Witness* witness : world.game().registry.extensions<world::Witness>()) witness->tell(world, seen);
  if (seen.empty() && world.events().empty()) return;

  std::vector<LogEntry>& entries = log_[now_];
  entries.reserve(world.events().size() + seen.size());
  for (const world::Event& event : world.events()) entries.push_back(log_entry(world, event));
  for (const world::Event& event : seen) entries.push_back(log_entry(world, event));
  log_bytes_ += bytes_of(entries);
}

void Timeline::erase_log(Moment after, Moment until) {
  for (auto entry = log_.upper_bound(after); entry != log_.end() && entry->first <= until; entry = log_.erase(entry))
    log_bytes_ -= bytes_of(entry->second);
}

std::size_t Timeline::size_bytes() const {
  std::size_t total = log_bytes_ + input_.size() * (map_node_bytes + sizeof(input::Commands)) +
                      (syncs_.size() + checks_.size()) * map_node_bytes;
  const std::string* counted = nullptr;
  for (const auto& [moment, keyframe] : keyframes_) {
    total += map_node_bytes + sizeof(keyframe) + keyframe.snapshot.capacity();
    if (keyframe.checkpoint && std::exchange(counted, keyframe.checkpoint.get()) != keyframe.checkpoint.get())
      total += counted->capacity();
  }
  return total;
}

void Timeline::keep_to_budget() {
  // A crowd's footsteps must not cost the snapshots their room.
  while (log_bytes_ > budget_bytes_ / 4) erase_log(-1, log_.begin()->first);
  while (keyframes_.size() > 1 && size_bytes() > budget_bytes_) {
    if (const Moment second = std::next(keyframes_.begin())->first; second <= now_ - assured_moments) {
      forget_before(second);
    } else if (!drop_a_keyframe()) {
      return;
    }
  }
}

void Timeline::forget_before(Moment moment) {
  erase_log(-1, moment - 1);
  keyframes_.erase(keyframes_.begin(), keyframes_.lower_bound(moment));
  if (const auto next = input_.upper_bound(moment); next != input_.begin())
    input_.erase(input_.begin(), std::prev(next));
  checks_.erase(checks_.begin(), checks_.lower_bound(moment));
  for (std::set<Moment>* marks : {&syncs_, &edits_}) marks->erase(marks->begin(), marks->lower_bound(moment));
}

/// The one that leaves the shortest gap, of those that the input can make again.
bool Timeline::drop_a_keyframe() {
  auto cheapest = keyframes_.end();
  Moment shortest_gap = std::numeric_limits<Moment>::max();
  for (auto one = std::next(keyframes_.begin()); std::next(one) != keyframes_.end(); ++one) {
    const Moment gap = std::next(one)->first - std::prev(one)->first;
    if (gap >= shortest_gap || one->second.loaded || edits_.contains(one->first)) continue;
    cheapest = one;
    shortest_gap = gap;
  }
  if (cheapest == keyframes_.end()) return false;
  keyframes_.erase(cheapest);
  return true;
}

}  // namespace gambol::runtime
