#include <gmock/gmock.h>

#include "gambol/actions/groups.hpp"
#include "gambol/actions/set.hpp"
#include "gambol/actions/stack.hpp"
#include "gambol/core/random.hpp"

namespace gambol::actions {
namespace {

using ::testing::ElementsAre;
using Diary = std::vector<std::string>;

/// Lasts so many updates, and notes each callback. A name that starts with '!' fails.
class Chore final : public Action<Diary> {
 public:
  using Reaction = std::function<void(std::string_view callback)>;

  explicit Chore(std::string_view name, int updates = 100, Reaction react = {})
      : name_(name), updates_(updates), react_(std::move(react)) {}

  std::string_view name() const override { return name_; }
  void on_begin(Diary& diary) override {
    age_ = 0;
    note(diary, "begin");
  }
  void on_update(Diary& diary) override {
    ++age_;
    note(diary, "update");
  }
  void on_suspend(Diary& diary) override { note(diary, "suspend"); }
  void on_resume(Diary& diary) override { note(diary, "resume"); }
  void on_end(Diary& diary, EndReason reason) override { note(diary, enum_names(reason)[static_cast<int>(reason)]); }
  bool is_done() const override { return age_ >= updates_; }
  bool has_failed() const override { return name_.starts_with('!'); }
  void visit_fields(FieldVisitor& visit) override { visit("age", age_); }

 private:
  void note(Diary& diary, std::string_view callback) {
    diary.push_back(name_ + " " + std::string{callback});
    if (react_) react_(callback);
  }

  std::string name_;
  int updates_;
  Reaction react_;
  int age_ = 0;
};

std::unique_ptr<Chore> chore(std::string_view name, int updates = 100, Chore::Reaction react = {}) {
  return std::make_unique<Chore>(name, updates, std::move(react));
}

template <class Holder>
Diary diary_of(Holder& holder, int updates) {
  Diary diary;
  for (int i = 0; i < updates; ++i) holder.update(diary);
  return diary;
}

auto saved_fields(Stack<Diary>& stack, const Factory<Diary>& factory) {
  return FieldList{[&stack, factory](FieldVisitor& visit) { stack.visit_fields(visit, factory); }};
}

TEST(ActionStack, SuspendsTheCurrentActionForAPushAndResumesItAfter) {
  Stack<Diary> stack;
  const auto first = stack.push(chore("a", 2));
  EXPECT_EQ(stack.current(), 0);
  EXPECT_THAT(diary_of(stack, 1), ElementsAre("a begin", "a update"));
  stack.push(chore("!b", 1));
  EXPECT_EQ(stack.current(), first);
  EXPECT_THAT(diary_of(stack, 1), ElementsAre("a suspend", "!b begin", "!b update", "!b failed"));
  EXPECT_THAT(diary_of(stack, 2), ElementsAre("a resume", "a update", "a finished"));
  EXPECT_FALSE(stack.holds(first));
}

TEST(ActionStack, ClearsFromTheTopAndEndsOnlyWhatHasBegun) {
  Stack<Diary> stack;
  stack.push(chore("a", 9, [&](std::string_view callback) {
    if (callback == "cancelled") stack.push(chore("heir"));
  }));
  diary_of(stack, 1);
  stack.push(chore("b"));
  diary_of(stack, 1);
  stack.push(chore("never"));
  Diary diary;
  stack.clear(diary);
  EXPECT_THAT(diary, ElementsAre("b cancelled", "a cancelled"));
  ASSERT_EQ(stack.size(), 1);
  EXPECT_EQ(stack.top()->name(), "heir");
}

TEST(ActionStack, CarriesOnFromASaveAndDropsNamesThatHaveGone) {
  const Factory<Diary> factory = [](std::string_view name) { return name == "gone" ? nullptr : chore(name, 2); };
  Stack<Diary> stack;
  for (const char* name : {"a", "gone", "b"}) {
    stack.push(chore(name, 2));
    diary_of(stack, 1);
  }
  const auto last = stack.push(chore("c", 2));
  Stack<Diary> loaded;
  auto fields = saved_fields(loaded, factory);
  ASSERT_TRUE(from_value(to_value(saved_fields(stack, factory)), fields, {.unknown_keys = UnknownKeys::Ignore}));
  EXPECT_EQ(loaded.find(last)->name(), "c");
  EXPECT_THAT(diary_of(loaded, 9), ElementsAre("b suspend", "c begin", "c update", "c update", "c finished", "b resume",
                                               "b update", "b finished", "a resume", "a update", "a finished"));
  EXPECT_GT(loaded.push(chore("d")), last);
}

TEST(ActionSet, BlocksCancelsAndSaysWhy) {
  Set<Diary> set;
  set.add(chore("crouch"), {.blocks = {"jump"}});
  set.add(chore("jump"), {.cancels = {"wave", "crouch"}});
  set.add(chore("wave"));
  Diary diary;
  ASSERT_TRUE(set.start(diary, "wave"));
  ASSERT_TRUE(set.start(diary, "crouch"));
  EXPECT_EQ(set.start(diary, "jump").error().text(), "'crouch' blocks it");
  EXPECT_EQ(set.start(diary, "wave").error().cause, Refusal::Cause::Running);
  EXPECT_EQ(set.start(diary, "fly").error().cause, Refusal::Cause::Unknown);
  set.update(diary);
  set.stop(diary, "crouch");
  ASSERT_TRUE(set.start(diary, "jump"));
  EXPECT_THAT(diary, ElementsAre("wave begin", "crouch begin", "crouch update", "wave update", "crouch stopped",
                                 "wave cancelled", "jump begin"));
}

TEST(ActionSet, CarriesOnFromASave) {
  std::array<Set<Diary>, 2> sets;
  sets[0].add(chore("a", 3));
  sets[0].add(chore("b", 3));
  sets[1].add(chore("b", 3));  // The order has changed since the save.
  sets[1].add(chore("a", 3));
  Diary diary;
  ASSERT_TRUE(sets[0].start(diary, "b"));
  diary_of(sets[0], 2);
  ASSERT_TRUE(from_value(to_value(sets[0]), sets[1]));
  EXPECT_THAT(diary_of(sets[1], 5), ElementsAre("b update", "b finished"));
}

TEST(ActionGroups, RunInTurnTogetherOrAgainstTheClock) {
  const auto run = [](std::unique_ptr<Action<Diary>> group) {
    Stack<Diary> stack;
    // A sequence around it, to show that it hands on a failure.
    stack.push(std::make_unique<Sequence<Diary>>("outer", make_steps<Diary>(std::move(group), chore("next", 1))));
    Diary diary = diary_of(stack, 9);
    EXPECT_TRUE(stack.empty());
    std::erase_if(diary, [](const std::string& line) { return line.ends_with("update"); });
    return diary;
  };
  EXPECT_THAT(run(std::make_unique<Sequence<Diary>>("", make_steps<Diary>(chore("a", 2), chore("b", 1)))),
              ElementsAre("a begin", "a finished", "b begin", "b finished", "next begin", "next finished"));
  EXPECT_THAT(run(std::make_unique<Parallel<Diary>>("", make_steps<Diary>(chore("a", 2), chore("b", 1)))),
              ElementsAre("a begin", "b begin", "b finished", "a finished", "next begin", "next finished"));
  EXPECT_THAT(run(std::make_unique<Parallel<Diary>>("", make_steps<Diary>(chore("!a", 2), chore("b", 2)))),
              ElementsAre("!a begin", "b begin", "!a failed", "b cancelled"));
  EXPECT_THAT(run(std::make_unique<Timeout<Diary>>("", make_steps<Diary>(chore("a", 4)), 3)),
              ElementsAre("a begin", "a timed_out"));
  EXPECT_THAT(run(std::make_unique<Timeout<Diary>>("", make_steps<Diary>(chore("a", 3)), 3)),
              ElementsAre("a begin", "a finished", "next begin", "next finished"));
}

TEST(ActionGroups, CarryOnFromASaveAtAnyTick) {
  const Factory<Diary> factory = [](std::string_view name) -> std::unique_ptr<Action<Diary>> {
    if (name != "errand") return chore(name, 2);
    auto both = std::make_unique<Parallel<Diary>>("both", make_steps<Diary>(chore("a", 1), chore("a", 3)));
    return std::make_unique<Timeout<Diary>>("errand", make_steps<Diary>(chore("b", 2), std::move(both), chore("c")), 8);
  };
  for (int saved_at = 0; saved_at < 10; ++saved_at) {
    Stack<Diary> stack;
    stack.push(factory("errand"));
    for (int tick = 0; tick < saved_at; ++tick) {
      if (tick == 3) stack.push(factory("interruption"));
      diary_of(stack, 1);
    }
    Stack<Diary> loaded;
    auto fields = saved_fields(loaded, factory);
    ASSERT_TRUE(from_value(to_value(saved_fields(stack, factory)), fields));
    const Diary rest = diary_of(loaded, 20);
    EXPECT_EQ(rest, diary_of(stack, 20)) << saved_at;
    EXPECT_EQ(rest.back(), "c timed_out");
  }
}

/// A stack and a set whose every callback may do anything to either.
struct Bedlam {
  explicit Bedlam(std::uint64_t seed) : random(seed) {
    for (const char* name : names)
      set.add(make(name, 0), {.blocks = {any_name()}, .cancels = {any_name(), any_name()}});
  }

  std::string any_name() { return names[random.integer(0, names.size() - 1)]; }

  std::unique_ptr<Action<Diary>> make(const std::string& name, int depth) {
    const auto shape = random.integer(0, depth < 2 ? 5 : 2);
    const auto length = static_cast<int>(random.integer(1, 4));
    if (shape <= 2) return chore(name, length, [this](std::string_view /*callback*/) { meddle(); });
    Steps<Diary> steps;
    for (int i = 0; i < 3; ++i) steps.push_back(make((i == length ? "!" : "") + std::to_string(++made), depth + 1));
    if (shape == 3) return std::make_unique<Sequence<Diary>>(name, std::move(steps));
    if (shape == 4) return std::make_unique<Parallel<Diary>>(name, std::move(steps));
    return std::make_unique<Timeout<Diary>>(name, std::move(steps), length);
  }

  void meddle() {
    if (calm) return;
    switch (random.integer(0, 19)) {
      case 0:
      case 1: last_id = stack.push(make(std::to_string(++made), 0)); break;
      case 2: stack.remove(diary, last_id - random.integer(0, 2)); break;
      case 3: stack.clear(diary); break;
      case 4: stack.update(diary); break;
      case 5:
      case 6: std::ignore = set.start(diary, any_name()); break;
      case 7: set.stop(diary, any_name()); break;
      case 8: set.stop_all(diary); break;
      case 9: set.update(diary); break;
      default: break;
    }
  }

  static constexpr std::array names{"a", "b", "c", "d"};
  Random random;
  Diary diary;
  Stack<Diary> stack;
  Set<Diary> set;
  int made = 0;
  std::int64_t last_id = 0;
  bool calm = false;
};

TEST(ActionHolders, KeepTheLifeCycleWhateverCallbacksDo) {
  NameMap<int> seen;
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    Bedlam bedlam{seed};
    for (int tick = 0; tick < 100; ++tick) {
      bedlam.meddle();
      bedlam.set.update(bedlam.diary);
      bedlam.stack.update(bedlam.diary);
    }
    bedlam.calm = true;
    bedlam.stack.clear(bedlam.diary);
    bedlam.set.stop_all(bedlam.diary);

    NameMap<Status> statuses;
    for (const std::string& line : bedlam.diary) {
      const std::string callback = line.substr(line.find(' ') + 1);
      Status& status = statuses.try_emplace(line.substr(0, line.find(' ')), Status::Ended).first->second;
      const auto expect = [&](bool allowed, Status next) {
        EXPECT_TRUE(allowed) << line << ", with seed " << seed;
        status = next;
      };
      ++seen[callback];
      if (callback == "begin") {
        expect(status == Status::Ended, Status::Running);
      } else if (callback == "update" || callback == "suspend") {
        expect(status == Status::Running, callback == "update" ? Status::Running : Status::Suspended);
      } else if (callback == "resume") {
        expect(status == Status::Suspended, Status::Running);
      } else {
        expect(status != Status::Ended, Status::Ended);
      }
    }
    for (const auto& [name, status] : statuses) ASSERT_EQ(status, Status::Ended) << name << ", with seed " << seed;
  }
  EXPECT_EQ(seen.size(), 4 + enum_names(EndReason{}).size());
}

}  // namespace
}  // namespace gambol::actions
