#pragma once

#include <cstdint>
#include <new>
#include <span>
#include <string_view>

#include "gambol/core/fields.hpp"

/// Things that take time, and two ways to hold them: a Stack and a Set. See docs/actions.md.
namespace gambol::actions {

enum class EndReason : std::uint8_t {
  Finished,
  Stopped,    ///< Someone asked for this action to end.
  Cancelled,  ///< It had to make way: for another action, or because its holder was cleared.
  TimedOut,
  Failed,
};
std::span<const std::string_view> enum_names(EndReason /*unused*/);

/// Context is whatever the host wants its actions to work on.
///
/// Each on_begin is followed by exactly one on_end. Between them on_suspend and on_resume take turns, and an action
/// that is removed while suspended ends without resuming. A callback may use the holder freely. If it ends its own
/// action, on_end runs there and then, and the object lasts until the callback returns.
template <class Context>
class Action {
 public:
  Action() = default;
  Action(const Action&) = delete;
  Action& operator=(const Action&) = delete;
  virtual ~Action() = default;

  // Many last only a moment.
  static void* operator new(std::size_t bytes) { return detail::take_block(bytes); }  // NOLINT(*-new-delete-overloads)
  static void operator delete(void* block, std::size_t bytes) { detail::give_back_block(block, bytes); }
  // Without these, an action that holds a wide SIMD vector would be given one of those blocks too.
  static void* operator new(std::size_t bytes, std::align_val_t alignment) { return ::operator new(bytes, alignment); }
  static void operator delete(void* block, std::align_val_t alignment) { ::operator delete(block, alignment); }

  /// What it is started and saved by.
  virtual std::string_view name() const = 0;

  virtual void on_begin(Context& /*context*/) {}
  virtual void on_update(Context& /*context*/) {}
  virtual void on_suspend(Context& /*context*/) {}
  virtual void on_resume(Context& /*context*/) {}
  virtual void on_end(Context& /*context*/, EndReason /*reason*/) {}

  /// Asked after each update.
  virtual bool is_done() const = 0;
  /// These two are asked once it is done.
  virtual bool has_failed() const { return false; }
  virtual EndReason done_reason() const { return has_failed() ? EndReason::Failed : EndReason::Finished; }

  /// Lists the state. Loading calls this, and no callback.
  virtual void visit_fields(FieldVisitor& /*visit*/) {}
};

}  // namespace gambol::actions
