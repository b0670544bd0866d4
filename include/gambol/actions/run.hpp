#pragma once

#include <cassert>
#include <memory>
#include <optional>

#include "gambol/actions/action.hpp"

namespace gambol::actions {

enum class Status : std::uint8_t { Waiting, Running, Suspended, Ended };
std::span<const std::string_view> enum_names(Status /*unused*/);

/// An action and its place in the life cycle; every holder is made of these. A step that does not suit the status
/// does nothing, and the status changes before the callback runs. That is what makes callbacks safe to re-enter.
template <class Context>
class Run {
 public:
  explicit Run(std::unique_ptr<Action<Context>> action, Status status = Status::Waiting)
      : action_(std::move(action)), status_(status) {
    assert(action_ != nullptr);
  }

  Action<Context>& action() const { return *action_; }
  Status status() const { return status_; }
  /// Whether it has begun and not ended.
  bool is_open() const { return status_ == Status::Running || status_ == Status::Suspended; }
  bool is_in_callback() const { return callbacks_ > 0; }

  /// Calls nothing: for loading, and for using an ended action again.
  void set_status(Status status) { status_ = status; }

  /// Begins or resumes.
  void activate(Context& context) {
    if (status_ == Status::Waiting) {
      enter(Status::Running, [&] { action_->on_begin(context); });
    } else if (status_ == Status::Suspended) {
      enter(Status::Running, [&] { action_->on_resume(context); });
    }
  }

  /// If the action is now done, gives the reason with which its holder should end it.
  [[nodiscard]] std::optional<EndReason> update(Context& context) {
    if (status_ != Status::Running || is_in_callback()) return std::nullopt;
    enter(Status::Running, [&] { action_->on_update(context); });
    if (status_ != Status::Running || !action_->is_done()) return std::nullopt;
    return action_->done_reason();
  }

  void suspend(Context& context) {
    if (status_ == Status::Running) enter(Status::Suspended, [&] { action_->on_suspend(context); });
  }

  /// One that is still waiting never hears of it.
  void end(Context& context, EndReason reason) {
    if (is_open()) {
      enter(Status::Ended, [&] { action_->on_end(context, reason); });
    } else {
      status_ = Status::Ended;
    }
  }

  /// An action that is not open may hold what an earlier run left in it, so that is not saved.
  void visit_fields(FieldVisitor& visit) {
    visit("status", status_);
    if (is_open()) visit("fields", *action_);
  }

 private:
  template <class Callback>
  void enter(Status status, const Callback& callback) {
    status_ = status;
    ++callbacks_;
    callback();
    --callbacks_;
  }

  std::unique_ptr<Action<Context>> action_;
  Status status_;
  int callbacks_ = 0;
};

}  // namespace gambol::actions
