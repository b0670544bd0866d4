#include <gtest/gtest.h>

#include "gambol/actions/groups.hpp"
#include "gambol/actions/set.hpp"
#include "support/allocations.hpp"

namespace gambol::actions {
namespace {

class CountedAction final : public Action<int> {
 public:
  explicit CountedAction(std::string_view name) : name_(name) {}
  std::string_view name() const override { return name_; }
  void on_end(int& ends, EndReason /*reason*/) override { ++ends; }
  bool is_done() const override { return true; }

 private:
  std::string_view name_;
};

TEST(ActionSet, StartsRefusesUpdatesAndStopsWithNoAllocation) {
  // Long names, which a std::string could not hold without allocating.
  constexpr const char* crouch = "crouch down behind the crate";
  constexpr const char* jump = "jump as high as it can";
  const std::size_t at_first = test::allocations_made();
  Set<int> set;
  set.add(std::make_unique<CountedAction>(crouch), {.blocks = {jump}, .cancels = {jump}});
  set.add(std::make_unique<Sequence<int>>(jump, make_steps<int>(std::make_unique<CountedAction>("leap"))));
  const std::size_t when_ready = test::allocations_made();
  ASSERT_GT(when_ready, at_first);

  int ends = 0;
  int starts = 0;
  for (const char* name : {jump, crouch, jump}) starts += set.start(ends, name) ? 1 : 0;
  set.stop(ends, crouch);
  starts += set.start(ends, jump) ? 1 : 0;
  set.update(ends);
  EXPECT_EQ(test::allocations_made(), when_ready);
  EXPECT_EQ(starts, 3);
  EXPECT_EQ(ends, 2);
}

class WideAction final : public Action<int> {
 public:
  std::string_view name() const override { return "wide"; }
  bool is_done() const override { return true; }

  alignas(256) float lane = 0.0f;
};

TEST(Action, IsAlignedAsItsMembersAsk) {
  Steps<int> actions;
  actions.reserve(16);
  for (int i = 0; i < 16; ++i) {
    actions.push_back(std::make_unique<WideAction>());
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(actions.back().get()) % alignof(WideAction), 0U);
  }
}

}  // namespace
}  // namespace gambol::actions
