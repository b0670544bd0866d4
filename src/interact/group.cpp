#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/interact/switch.hpp"
#include "parts.hpp"

namespace gambol::interact {
namespace {

using world::World;

/// One bit for each member, the first lowest.
using MemberBits = std::uint64_t;
constexpr std::size_t max_members = 32;
constexpr std::int64_t mistake_ticks = 36;  // For which a wrong answer stays in view.
constexpr float usual_together_s = 0.5f;

enum class Rule : std::uint8_t { All, Pattern, Order, Together };
std::span<const std::string_view> enum_names(Rule /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"all", "pattern", "order", "together"});
  return names;
}

MemberBits member_bit(std::size_t member) { return MemberBits{1} << member; }

struct GroupDef {
  Value written_members, written_pattern;
  Rule rule = Rule::All;
  float window_s = 0.0f;  ///< From the first step to the last. Zero is no limit.
  bool resets = true;

  // Set by link().
  std::vector<std::string> members;  ///< Each once.
  std::vector<std::size_t> order;    ///< Places in `members`, which may repeat.
  MemberBits answer = 0;

  void visit_fields(FieldVisitor& visit) {
    visit("members", written_members);
    visit("rule", rule);
    visit("pattern", written_pattern);
    visit("window_s", window_s, {0.0, 3600.0});
    visit("resets", resets);
  }

  void link(world::Linker& linker) {
    require_own_switch("group", linker);
    for (const std::string& name : read_words(written_members, "members", linker)) {
      order.push_back(std::ranges::find(members, name) - members.begin());
      if (order.back() == members.size()) members.push_back(name);
      require_switch(name, "members", linker);
    }
    if (members.empty()) return linker.incomplete("the group has no members", "name them in group.members");
    if (members.size() > max_members)
      return linker.error("members", fmt::format("a group has at most {} members", max_members),
                          "make groups of groups");
    if (rule != Rule::Order && order.size() != members.size())
      return linker.error("members", "a member is named twice", "remove one, or use rule = \"order\"");
    if (rule == Rule::Together && window_s == 0.0f) window_s = usual_together_s;
    answer = member_bit(members.size()) - 1;
    if (rule == Rule::Pattern) {
      read_pattern(linker);
    } else if (!written_pattern.is_null()) {
      linker.error("pattern", "the group has a pattern, but not the rule that uses it", "add rule = \"pattern\"");
    }
  }

  void read_pattern(world::Linker& linker) {
    std::vector<std::string> words;
    if (written_pattern.as<std::string>() != nullptr) words = read_words(written_pattern, "pattern", linker);
    for (const Value& item : written_pattern.items())
      words.push_back(item.as<std::string>() != nullptr ? *item.as<std::string>() : item.describe());
    if (words.size() != members.size()) {
      return linker.error("pattern",
                          fmt::format("the pattern has {} entries for {} members", words.size(), members.size()),
                          "give \"on\" or \"off\" for each member");
    }
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string word = lower_case(words[i]);
      if (word == "off" || word == "false" || word == "0") {
        answer &= ~member_bit(i);
      } else if (word != "on" && word != "true" && word != "1") {
        linker.error("pattern", fmt::format("'{}' is neither on nor off", words[i]), "write \"on\" or \"off\"");
      }
    }
  }
};

/// Several switches that act as one, which is this entity's own.
struct Group : world::Component<GroupDef> {
  static constexpr std::string_view name = "group";

  std::optional<MemberBits> seen;
  int progress = 0;
  bool solved = false;
  std::int64_t window_ticks = 0;  ///< Counts up from the first step.
  std::int64_t reset_ticks = 0;   ///< Counts down from a mistake.
  bool was_on = false;

  void visit_fields(FieldVisitor& visit) {
    visit("seen", seen);
    visit("progress", progress, non_negative);
    visit("solved", solved);
    visit("window_ticks", window_ticks, non_negative);
    visit("reset_ticks", reset_ticks, non_negative);
    visit("was_on", was_on);
  }
};

/// One tick of one group.
class Judge {
 public:
  Judge(World& world, Group& group) : world_(world), group_(group), def_(*group.def) {}

  /// Returns whether its members are to be reset.
  bool run() {
    const MemberBits now = members_on();
    // A save may be from when it had more members.
    const MemberBits before = std::exchange(group_.seen, now).value_or(now) & (member_bit(def_.members.size()) - 1);
    const bool turned_off = std::exchange(group_.was_on, own().on) && !own().on;
    if (group_.reset_ticks > 0) return --group_.reset_ticks == 0;
    if (group_.solved && turned_off) return true;
    if (group_.solved && stays_solved()) return false;

    if (def_.rule == Rule::Order) {
      judge_order(now & ~before);
    } else {
      judge_levels(now, before);
    }
    group_.window_ticks = group_.progress > 0 && !group_.solved ? group_.window_ticks + 1 : 0;
    if (def_.window_s > 0.0f && group_.window_ticks > world::to_ticks(def_.window_s)) mistake({});
    return false;
  }

  MemberBits members_on() const {
    MemberBits bits = 0;
    for (std::size_t i = 0; i < def_.members.size(); ++i) bits |= is_on(world_, member(i)) ? member_bit(i) : 0;
    return bits;
  }
  Switch& own() const { return *world_.get<Switch>(group_.entity); }

 private:
  Entity member(std::size_t place) const { return world_.find(def_.members[place]); }
  bool goes_by_presses() const { return def_.rule == Rule::Order || def_.rule == Rule::Together; }
  bool stays_solved() const { return goes_by_presses() || own().def->latch; }

  void keep(std::size_t place) const {
    if (Switch* kept = world_.get<Switch>(member(place))) kept->kept = true;
  }
  bool is_button(std::size_t place) const {
    const auto* usable = world_.get<Interactable>(member(place));
    return usable != nullptr && usable->def->does == Does::TurnOn;
  }

  void tell(const char* type, Entity cause) const {
    world_.emit({type, Value::table({{"entity", group_.entity}, {"target", cause}, {"progress", group_.progress}})});
  }
  void solve(Entity cause) const {
    group_.solved = true;
    tell("group_solved", cause);
    for (std::size_t i = 0; i < def_.members.size() && stays_solved(); ++i) keep(i);
  }
  void mistake(Entity cause) const {
    group_.progress = 0;
    group_.window_ticks = 0;
    group_.reset_ticks = mistake_ticks;
    tell("group_failed", cause);
    for (std::size_t i = 0; i < def_.members.size(); ++i) keep(i);
  }

  void judge_order(MemberBits risen) const {
    while (risen != 0 && !group_.solved) {
      const auto step = static_cast<std::size_t>(group_.progress) % def_.order.size();
      const std::size_t due = def_.order[step];
      if ((risen & member_bit(due)) == 0) return mistake(member(std::countr_zero(risen)));
      risen &= ~member_bit(due);
      // One that comes again must be free to go off first.
      if (std::ranges::count(std::span{def_.order}.subspan(step), due) == 1) keep(due);
      if (++group_.progress == std::ssize(def_.order)) return solve(member(due));
      tell("group_advanced", member(due));
    }
  }

  void judge_levels(MemberBits now, MemberBits before) const {
    const MemberBits risen = now & ~before;
    const Entity cause = now != before ? member(std::countr_zero(now ^ before)) : Entity{};
    for (std::size_t i = 0; i < def_.members.size(); ++i) {
      if ((risen & member_bit(i)) != 0 && (goes_by_presses() || is_button(i))) keep(i);
    }
    if (now != before) group_.progress = std::popcount(now);
    if (now == def_.answer) return group_.solved ? void() : solve(cause);
    group_.solved = false;
    if (risen == 0) return;
    // A wrong member is not refused by itself, or the pattern could be found by trying each in turn.
    if (def_.resets && std::popcount(now) >= std::popcount(def_.answer)) return mistake(cause);
    tell("group_advanced", cause);
  }

  World& world_;
  Group& group_;
  const GroupDef& def_;
};

void start_over(World& world, Entity entity) {
  for (const std::string& member : world.get<Group>(entity)->def->members) reset_switch(world, world.find(member));
  Group& group = *world.get<Group>(entity);
  group.seen = Judge{world, group}.members_on();
  group.progress = 0;
  group.solved = false;
}

void update_groups(World& world) {
  for (std::size_t i = 0; i < world.all<Group>().size(); ++i) {
    const Entity entity = world.all<Group>()[i].entity;
    if (Judge{world, world.all<Group>()[i]}.run()) start_over(world, entity);
    world.get<Switch>(entity)->sensed = world.get<Group>(entity)->solved;
  }
}

void draw_group_wires(const World& world, world::Sketch& sketch) {
  for (const Group& group : world.all<Group>()) {
    for (const std::string& member : group.def->members) draw_wire(world, {member}, group.entity, sketch);
  }
}

}  // namespace

void register_groups(world::Registry& registry) {
  registry.add_extension(world::Overlay{"Wiring", draw_group_wires});
  registry.add_component<Group>();
  registry.add_system(world::Phase::Interaction, "groups", update_groups);
}

}  // namespace gambol::interact
