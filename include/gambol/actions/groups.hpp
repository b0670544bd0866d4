#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "gambol/actions/run.hpp"

/// Actions that are made of others.
namespace gambol::actions {

template <class Context>
using Steps = std::vector<std::unique_ptr<Action<Context>>>;

/// What Sequence, Parallel and Timeout share. A step that fails or times out ends the group with the same reason.
/// Open steps are suspended, resumed and ended with the group. To load one, make it with its steps first.
template <class Context>
class Group : public Action<Context> {
 public:
  Group(std::string name, Steps<Context> steps) : name_(std::move(name)) {
    for (auto& step : steps) {
      const auto namesakes =
          std::ranges::count(steps_, step->name(), [](const Run<Context>& run) { return run.action().name(); });
      keys_.push_back(std::string{step->name()} + "#" + std::to_string(namesakes + 1));
      steps_.emplace_back(std::move(step));
    }
  }

  std::string_view name() const override { return name_; }

  void on_begin(Context& /*context*/) override {
    outcome_ = EndReason::Finished;
    for (Run<Context>& step : steps_) step.set_status(Status::Waiting);
  }
  void on_suspend(Context& context) override {
    for (Run<Context>& step : steps_) step.suspend(context);
  }
  void on_resume(Context& context) override {
    for (Run<Context>& step : steps_) {
      if (step.is_open()) step.activate(context);
    }
  }
  void on_end(Context& context, EndReason reason) override {
    // The step that failed has ended already, and the rest are not to blame.
    for (Run<Context>& step : steps_) step.end(context, reason == EndReason::Failed ? EndReason::Cancelled : reason);
  }

  bool is_done() const override { return has_failed() || std::ranges::all_of(steps_, has_ended); }
  bool has_failed() const override { return outcome_ != EndReason::Finished; }
  EndReason done_reason() const override { return outcome_; }

  void visit_fields(FieldVisitor& visit) override {
    visit("outcome", outcome_);
    for (std::size_t i = 0; i < steps_.size(); ++i) visit(keys_[i], steps_[i]);
  }

 protected:
  static bool has_ended(const Run<Context>& step) { return step.status() == Status::Ended; }
  std::span<Run<Context>> steps() { return steps_; }
  void give_up(EndReason reason) { outcome_ = reason; }

  /// Gives a step one tick, as a stack does.
  void advance(Context& context, Run<Context>& step) {
    step.activate(context);
    const auto done = step.update(context);
    if (!done) return;
    outcome_ = *done;
    step.end(context, *done);
  }

 private:
  std::string name_;
  std::vector<Run<Context>> steps_;
  std::vector<std::string> keys_;  // Such as "wait#2", so that a save outlasts the adding of a step.
  EndReason outcome_ = EndReason::Finished;
};

/// Runs its steps in turn. Each begins on the tick after the last one ended.
template <class Context>
class Sequence : public Group<Context> {
 public:
  using Group<Context>::Group;

  void on_update(Context& context) override {
    const auto next = std::ranges::find_if_not(this->steps(), Group<Context>::has_ended);
    if (next != this->steps().end()) this->advance(context, *next);
  }
};

/// Runs its steps together, until all have ended.
template <class Context>
class Parallel : public Group<Context> {
 public:
  using Group<Context>::Group;

  void on_update(Context& context) override {
    for (Run<Context>& step : this->steps()) {
      if (!this->has_failed()) this->advance(context, step);
    }
  }
};

/// A sequence that ends as TimedOut if it is not done after so many updates. Time spent suspended does not count.
template <class Context>
class Timeout : public Sequence<Context> {
 public:
  Timeout(std::string name, Steps<Context> steps, std::int64_t limit_ticks)
      : Sequence<Context>(std::move(name), std::move(steps)), limit_ticks_(limit_ticks) {}

  void on_begin(Context& context) override {
    Sequence<Context>::on_begin(context);
    age_ticks_ = 0;
  }
  void on_update(Context& context) override {
    Sequence<Context>::on_update(context);
    if (++age_ticks_ >= limit_ticks_ && !this->is_done()) this->give_up(EndReason::TimedOut);
  }
  void visit_fields(FieldVisitor& visit) override {
    Sequence<Context>::visit_fields(visit);
    visit("age_ticks", age_ticks_, {0.0, 1e15});
  }

 private:
  std::int64_t limit_ticks_;
  std::int64_t age_ticks_ = 0;
};

/// Gathers actions of any types, since a braced list cannot be moved from.
template <class Context, class... Kinds>
Steps<Context> make_steps(std::unique_ptr<Kinds>... actions) {
  Steps<Context> steps;
  (steps.push_back(std::move(actions)), ...);
  return steps;
}

}  // namespace gambol::actions
