#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "gambol/actions/run.hpp"
#include "gambol/core/detail/prefetcher.hpp"
#include "gambol/core/field_io.hpp"

namespace gambol::actions {

/// Makes a fresh action for a save to be read into. Null drops it, as for a name that the game no longer has.
template <class Context>
using Factory = std::function<std::unique_ptr<Action<Context>>(std::string_view name)>;

/// Runs one action at a time: the last that was pushed. Callbacks may push, remove and clear, but must not move,
/// load or destroy the stack.
template <class Context>
class Stack {
 public:
  Stack() = default;
  Stack(Stack&&) noexcept = default;
  Stack& operator=(Stack&&) noexcept = default;

  /// It begins at the next update, which first suspends the current action. The id is never 0, and never reused.
  std::int64_t push(std::unique_ptr<Action<Context>> action) {
    add({++last_id_, Run<Context>{std::move(action)}});
    return last_id_;
  }

  /// Begins or resumes the top action if need be, updates it, and ends it if it is done. Does nothing in a callback.
  void update(Context& context) {
    if (std::exchange(updating_, true)) return;
    while (const EntryPtr covered = covered_entry()) covered->run.suspend(context);
    if (const EntryPtr entry = top_entry()) {
      entry->run.activate(context);
      // It may have pushed another or removed itself, and then this tick is not its own.
      const bool is_on_top = !empty() && entry == entries_.back();
      const auto done = is_on_top ? entry->run.update(context) : std::nullopt;
      if (done) remove(context, entry->id, *done);
    }
    updating_ = false;
  }

  /// Ends the action at once, if it has begun. An id that is not held is ignored.
  void remove(Context& context, std::int64_t id, EndReason reason = EndReason::Stopped) {
    const EntryPtr entry = find_entry(id);
    if (!entry) return;
    std::erase(entries_, entry);
    entry->run.end(context, reason);
  }

  /// Removes all that it holds now, from the top down. What they push as they end stays.
  void clear(Context& context, EndReason reason = EndReason::Cancelled) {
    const auto held = entries_;
    for (std::size_t i = held.size(); i-- > 0;) remove(context, held[i]->id, reason);
  }

  bool empty() const { return entries_.empty(); }
  std::size_t size() const { return entries_.size(); }
  bool holds(std::int64_t id) const { return find_entry(id) != nullptr; }
  /// These two give null if there is none.
  Action<Context>* find(std::int64_t id) const { return action_of(find_entry(id)); }
  Action<Context>* top() const { return action_of(top_entry()); }
  /// Bottom first.
  std::vector<std::string_view> names() const {
    std::vector<std::string_view> listed;
    listed.reserve(entries_.size());
    for (const EntryPtr& entry : entries_) listed.push_back(entry->run.action().name());
    return listed;
  }
  /// The id of the action that has begun and is not suspended, or 0.
  std::int64_t current() const {
    const auto running = std::ranges::find_if(entries_, is_running);
    return running != entries_.end() ? (*running)->id : 0;
  }

  /// Loading replaces what it holds, and calls no callback.
  void visit_fields(FieldVisitor& visit, const Factory<Context>& factory) {
    const std::vector<Label> held = labels();
    std::vector<Label> saved = held;
    visit("last_id", last_id_, id_range);
    visit("order", saved);
    if (saved != held) rebuild(saved, factory);

    std::vector<std::string> keys;
    keys.reserve(entries_.size());
    for (const EntryPtr& entry : entries_) keys.push_back(std::to_string(entry->id));
    FieldList fields{[&](FieldVisitor& inner) {
      for (std::size_t i = 0; i < keys.size(); ++i) inner(keys[i], entries_[i]->run.action());
    }};
    visit("fields", fields);
  }

 private:
  friend struct gambol::detail::Prefetcher;

  static constexpr Range id_range{0.0, 1e15};

  struct Entry {
    std::int64_t id;
    Run<Context> run;
  };
  using EntryPtr = std::shared_ptr<Entry>;  // Shared with the call in progress, which may see it removed.

  /// What it takes to make an entry again.
  struct Label {
    std::int64_t id = 0;
    std::string name;
    Status status = Status::Waiting;

    void visit_fields(FieldVisitor& visit) {
      visit("id", id, id_range);
      visit("name", name);
      visit("status", status);
    }
    bool operator==(const Label&) const = default;
  };

  static bool is_running(const EntryPtr& entry) { return entry->run.status() == Status::Running; }
  static Action<Context>* action_of(const EntryPtr& entry) { return entry ? &entry->run.action() : nullptr; }

  void prefetch() const {
    if (!empty()) __builtin_prefetch(&entries_.back()->run.action());
  }
  void add(Entry entry) {
    entries_.push_back(std::allocate_shared<Entry>(detail::RecyclingAllocator<Entry>{}, std::move(entry)));
  }
  EntryPtr top_entry() const { return entries_.empty() ? nullptr : entries_.back(); }
  EntryPtr find_entry(std::int64_t id) const {
    const auto match = std::ranges::find(entries_, id, &Entry::id);
    return match != entries_.end() ? *match : nullptr;
  }
  /// One that is still running although another has been pushed over it.
  EntryPtr covered_entry() const {
    const auto running = std::ranges::find_if(entries_, is_running);
    return running != entries_.end() && *running != entries_.back() ? *running : nullptr;
  }

  std::vector<Label> labels() const {
    std::vector<Label> labels;
    labels.reserve(entries_.size());
    for (const EntryPtr& entry : entries_)
      labels.push_back({entry->id, std::string{entry->run.action().name()}, entry->run.status()});
    return labels;
  }

  void rebuild(const std::vector<Label>& saved, const Factory<Context>& factory) {
    entries_.clear();
    for (const Label& label : saved) {
      if (label.id == 0 || holds(label.id) || label.status == Status::Ended) continue;  // Only in a damaged save.
      auto action = factory(label.name);
      if (!action) continue;
      add({label.id, Run<Context>{std::move(action), label.status}});
      last_id_ = std::max(last_id_, label.id);
    }
  }

  recycling::Vector<EntryPtr> entries_;  // Bottom first.
  std::int64_t last_id_ = 0;
  bool updating_ = false;
};

}  // namespace gambol::actions
