#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "gambol/actions/run.hpp"
#include "gambol/core/field_io.hpp"

namespace gambol::actions {

/// How an action treats others, by their names. Where one blocks and the other cancels, the block wins.
struct Rules {
  std::vector<std::string> blocks;   ///< These cannot start while it runs.
  std::vector<std::string> cancels;  ///< These end before it begins.

  bool is_blocking(std::string_view name) const { return std::ranges::find(blocks, name) != blocks.end(); }
  bool is_cancelling(std::string_view name) const { return std::ranges::find(cancels, name) != cancels.end(); }

  void visit_fields(FieldVisitor& visit) {
    visit("blocks", blocks);
    visit("cancels", cancels);
  }
};

/// Why an action did not start.
struct Refusal {
  enum class Cause : std::uint8_t {
    Unknown,
    Running,
    Ending,  ///< One of its own callbacks has not returned yet.
    Blocked,
    Stopped,  ///< By a callback of an action that it cancelled.
  };

  Cause cause;
  std::string_view blocker;

  /// Such as "'crouch' blocks it".
  std::string text() const;
};

/// Actions that are added once, and then started and stopped by name, with no allocation. Several run at once, in
/// the order that they were added. Callbacks may start and stop any, but must not add, move, load or destroy.
template <class Context>
class Set {
 public:
  /// Its name must be new. The one object serves every run, so on_begin must set all of its state.
  void add(std::unique_ptr<Action<Context>> action, Rules rules = {}) {
    assert(find(action->name()) == nullptr);
    const bool has_rules = !rules.blocks.empty() || !rules.cancels.empty();
    slots_.push_back({Run<Context>{std::move(action), Status::Ended},
                      has_rules ? std::make_unique<Rules>(std::move(rules)) : nullptr});
  }

  /// Why start() would refuse.
  std::optional<Refusal> refusal(std::string_view name) const {
    const Slot* slot = find_slot(*this, name);
    if (slot == nullptr) return Refusal{Refusal::Cause::Unknown};
    if (slot->run.status() != Status::Ended) return Refusal{Refusal::Cause::Running};
    if (slot->run.is_in_callback()) return Refusal{Refusal::Cause::Ending};
    return blocked(*slot);
  }

  /// Ends those that it cancels, then begins it.
  tl::expected<void, Refusal> start(Context& context, std::string_view name) {
    if (const auto refused = refusal(name)) return tl::unexpected{*refused};
    Slot& slot = *find_slot(*this, name);
    slot.run.set_status(Status::Waiting);
    for (Slot& other : slots_) {
      if (other.run.is_open() && slot.cancels(other)) other.run.end(context, EndReason::Cancelled);
    }
    // Anything may have happened in those callbacks.
    if (slot.run.status() != Status::Waiting) return tl::unexpected{Refusal{Refusal::Cause::Stopped}};
    if (const auto refused = blocked(slot)) {
      slot.run.set_status(Status::Ended);
      return tl::unexpected{*refused};
    }
    slot.run.activate(context);
    return {};
  }

  /// Ends it at once, if it is running.
  void stop(Context& context, std::string_view name, EndReason reason = EndReason::Stopped) {
    if (Slot* slot = find_slot(*this, name)) slot->run.end(context, reason);
  }
  void stop_all(Context& context, EndReason reason = EndReason::Cancelled) {
    for (Slot& slot : slots_) slot.run.end(context, reason);
  }

  /// Updates each that is running, and ends those that are done.
  void update(Context& context) {
    for (Slot& slot : slots_) {
      if (const auto done = slot.run.update(context)) slot.run.end(context, *done);
    }
  }

  bool is_idle() const {
    return std::ranges::none_of(slots_, [](const Slot& slot) { return slot.run.is_open(); });
  }
  bool is_running(std::string_view name) const {
    const Slot* slot = find_slot(*this, name);
    return slot != nullptr && slot->run.is_open();
  }
  /// Running or not. Null if there is none of that name.
  Action<Context>* find(std::string_view name) const {
    const Slot* slot = find_slot(*this, name);
    return slot != nullptr ? &slot->run.action() : nullptr;
  }

  /// Only running actions are saved. Add the actions before loading; one that is no longer there is dropped.
  void visit_fields(FieldVisitor& visit) {
    std::vector<std::string> running;
    for (const Slot& slot : slots_) {
      if (slot.run.is_open()) running.emplace_back(slot.name());
    }
    visit("running", running);
    for (Slot& slot : slots_) {
      const bool runs = std::ranges::find(running, slot.name()) != running.end();
      if (runs != slot.run.is_open()) slot.run.set_status(runs ? Status::Running : Status::Ended);
    }
    FieldList fields{[&](FieldVisitor& inner) {
      for (const Slot& slot : slots_) {
        if (slot.run.is_open()) inner(slot.name(), slot.run.action());
      }
    }};
    visit("fields", fields);
  }

 private:
  struct Slot {
    Run<Context> run;              // Waiting only inside start(), while those that it cancels are ending.
    std::unique_ptr<Rules> rules;  // Null if it has none, which keeps a crowd's sets small.

    bool cancels(const Slot& other) const { return rules && rules->is_cancelling(other.name()); }
    bool blocks(const Slot& other) const { return rules && rules->is_blocking(other.name()); }
    std::string_view name() const { return run.action().name(); }
  };

  template <class Self>
  static auto* find_slot(Self& self, std::string_view name) {
    const auto match = std::ranges::find(self.slots_, name, &Slot::name);
    return match != self.slots_.end() ? &*match : nullptr;
  }

  std::optional<Refusal> blocked(const Slot& slot) const {
    for (const Slot& other : slots_) {
      if (&other == &slot || other.run.status() == Status::Ended) continue;
      // One that is clearing its way keeps it clear.
      const bool clearing = other.run.status() == Status::Waiting && other.cancels(slot);
      if (clearing || other.blocks(slot)) return Refusal{Refusal::Cause::Blocked, other.name()};
    }
    return std::nullopt;
  }

  std::vector<Slot> slots_;
};

}  // namespace gambol::actions
