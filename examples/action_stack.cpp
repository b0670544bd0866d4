// A guard patrols, goes to look at a noise, and takes up his patrol where he left it. Needs only gambol::actions.

#include <iostream>

#include "gambol/actions/stack.hpp"

namespace {

using namespace gambol::actions;

struct Guard {
  int place = 0;
  std::string diary;
};

class WalkTo final : public Action<Guard> {
 public:
  explicit WalkTo(int goal) : goal_(goal) {}

  std::string_view name() const override { return "walk_to"; }
  void on_update(Guard& guard) override {
    if (guard.place != goal_) guard.place += guard.place < goal_ ? 1 : -1;
    arrived_ = guard.place == goal_;
  }
  bool is_done() const override { return arrived_; }
  void on_suspend(Guard& guard) override { guard.diary += "What was that? "; }
  void on_resume(Guard& guard) override { guard.diary += "Only the wind. "; }
  void on_end(Guard& guard, EndReason /*reason*/) override { guard.diary += "At " + std::to_string(goal_) + ". "; }

 private:
  int goal_;
  bool arrived_ = false;
};

}  // namespace

int main() {
  Guard guard;
  Stack<Guard> stack;
  stack.push(std::make_unique<WalkTo>(10));
  for (int tick = 0; !stack.empty(); ++tick) {
    if (tick == 4) stack.push(std::make_unique<WalkTo>(-3));  // A noise.
    stack.update(guard);
  }
  std::cout << guard.diary << '\n';
  return guard.diary == "What was that? At -3. Only the wind. At 10. " ? 0 : 1;
}
