#include "moves.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/ai/companion.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/plate.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/route/markings.hpp"
#include "gambol/route/steering.hpp"
#include "gambol/tilt/tiltable.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/zones.hpp"
#include "regions.hpp"

namespace gambol::solver {
namespace {

class MoveLister {
 public:
  MoveLister(const Atlas& atlas, world::World& world, const Facts& facts)
      : atlas_(atlas),
        layout_(atlas.layout(world)),
        regions_(layout_.floors, world),
        world_(world),
        facts_(facts),
        player_(world.player()),
        companion_(companion_of(world)),
        area_(area_of(player_)) {}

  std::vector<Move> run() {
    add_doorways();
    for (const interact::Interactable& usable : world_.all<interact::Interactable>()) add_uses(usable);
    add_marks();
    add_posts();
    add_triggers();
    add_areas();
    add_call();
    add_tilts();
    add_rams();
    for (const Floors::Crossing& crossing : layout_.floors.crossings()) add_crossing(crossing);
    add_pastimes();
    add_escapes();
    return std::move(moves_);
  }

 private:
  using Kind = Move::Kind;
  using Rank = Move::Rank;
  using Gait = Move::Gait;

  const std::string& name(Entity entity) const { return world_.info(entity).name; }
  const Vec3& position(Entity entity) const { return world_.transform(entity).position; }
  int area_of(Entity entity) const { return regions_.at(position(entity)); }
  bool can(std::string_view kind) const { return atlas_.binding(world_, kind) != nullptr; }
  bool can_send() const { return companion_ && can("send"); }
  bool reaches(Entity who, const Vec3& place, float within_m = 0.15f) const {
    return route::route_length_m(world_, who, {place, within_m}).has_value();
  }
  bool counts(Entity who, const std::string& tag) const { return who && (tag.empty() || world_.has_tag(who, tag)); }

  template <class... Context>
  void add(Move move, const Context&... context) {
    Hasher hasher;
    hasher.add(facts_.room + move.text);
    (hasher.add(context), ...);
    move.context = hasher.result();
    moves_.push_back(std::move(move));
  }

  /// Whether the companion has to be led there by the hand.
  bool must_lead_to(const Vec3& place) const {
    const auto bars_it = [&](const route::Obstacle& obstacle) {
      return obstacle.enabled && !obstacle.def->tag.empty() && world_.has_tag(companion_, obstacle.def->tag);
    };
    return companion_ && can("hold_hands") && std::ranges::any_of(world_.all<route::Obstacle>(), bars_it) &&
           area_of(companion_) == area_ && !reaches(companion_, place);
  }

  bool is_against_the_clock() const {
    return std::ranges::any_of(facts_.on, [&](const std::string& wired) {
      const auto& one = *world_.get<interact::Switch>(world_.find(wired));
      return one.timer_ticks > 0 && !one.driven && !one.kept && !one.def->latch;
    });
  }

  /// `words` follow a verb such as "Walk".
  void add_walk(Move move, const std::string& words) {
    move.text = "Walk " + words;
    add(move, facts_.places, facts_.shut);
    if (!can("roll") || !is_against_the_clock()) return;
    move.text = "Roll " + words;
    move.gait = Gait::Roll;
    add(move, facts_.places, facts_.shut);
  }

  void add_doorways() {
    for (const world::Doorway& doorway : world_.all<world::Doorway>()) {
      const Vec3 place = layout_.floors.spot_in(world_.transform(doorway.entity), doorway.def->size_m)
                             .value_or(position(doorway.entity));
      if (!doorway.enabled || !reaches(player_, place)) continue;
      const std::string words = fmt::format("through {}, to {}", name(doorway.entity), doorway.def->room);
      if (must_lead_to(place))
        add({Kind::Lead, fmt::format("Lead {} {}", name(companion_), words), doorway.entity, place}, facts_.places);
      if (!companion_ || world_.get<ai::Companion>(companion_)->def->can_be_left || reaches(companion_, place, 3.0f))
        add_walk({.kind = Kind::Leave, .target = doorway.entity, .to = place}, words);
    }
  }

  std::optional<Vec3> place_to_use(Entity user, Entity target) const {
    const auto place =
        interact::can_use(world_, user, target) ? interact::place_to_use(world_, user, target) : std::nullopt;
    return place && reaches(user, *place) ? place : std::nullopt;
  }

  /// The switches of a thing's groups that are on. A combination is worth trying in each of them.
  std::vector<std::string> fellows_on(const std::string& thing) const {
    std::vector<std::string> on;
    for (const auto& [group, members] : layout_.groups) {
      if (std::ranges::count(members, thing) == 0) continue;
      std::ranges::copy_if(facts_.on, std::back_inserter(on),
                           [&all = members](const std::string& wired) { return std::ranges::count(all, wired) > 0; });
      if (const Entity entity = world_.find(group))
        on.push_back(state_of(world_, entity, "group")["progress"].describe());
    }
    if (std::ranges::count(facts_.on, thing) > 0) on.push_back(thing);
    return on;
  }

  void add_uses(const interact::Interactable& usable) {
    const Entity thing = usable.entity;
    if (has_component(world_, thing, "seat")) return;
    const bool is_item = world_.get<interact::Item>(thing) != nullptr;
    const bool trades = usable.def->does == interact::Does::Trade;
    const auto own_place = can("use") ? place_to_use(player_, thing) : std::nullopt;
    if (own_place) {
      const char* verb = is_item ? "Pick up" : trades ? "Trade with" : "Use";
      add({Kind::Use, fmt::format("{} {}", verb, name(thing)), thing, *own_place}, fellows_on(name(thing)));
    }
    if (trades || !can_send()) return;
    // Who pulls a lever makes a difference only in where the player is meanwhile.
    const bool differs = !own_place || is_item || post_of(world_, player_);
    if ((!differs && regions_.at(*own_place) == area_) || !place_to_use(companion_, thing)) return;
    add({.kind = Kind::Send,
         .text = fmt::format("Send {} to {} {}", name(companion_), is_item ? "pick up" : "use", name(thing)),
         .target = thing,
         .rank = differs ? Rank::Usual : Rank::Spare},
        fellows_on(name(thing)));
  }

  /// Switches that are worked from afar: by a shot, or by whatever the companion does when it is sent to one.
  void add_marks() {
    for (const interact::Switch& one : world_.all<interact::Switch>()) {
      const Entity mark = one.entity;
      if (one.on && one.def->logic != interact::Logic::Toggle) continue;
      if (can("fire") && has_component(world_, mark, "hit_sensitive"))
        add({Kind::Shoot, "Shoot " + name(mark), mark}, fellows_on(name(mark)));
      const std::string action = can_send() ? ai::action_on_send(world_, companion_, mark) : "";
      if (action.empty()) continue;
      add({Kind::SendToDo, fmt::format("Send {} to do {} at {}", name(companion_), action, name(mark)), mark},
          fellows_on(name(mark)));
    }
  }

  void add_post(Entity post, const Vec3& place, const std::string& tag) {
    if (post_of(world_, player_) == post) return;
    const bool is_taken = companion_ && post_of(world_, companion_) == post;
    if (counts(player_, tag) && (!is_taken || is_deck(world_, post)) && reaches(player_, place))
      add_walk({.kind = Kind::Walk, .target = post, .to = place}, "onto " + name(post));
    if (can_send() && counts(companion_, tag) && !is_taken && reaches(companion_, place))
      add({Kind::Send, fmt::format("Send {} onto {}", name(companion_), name(post)), post, place}, facts_.places);
  }

  void add_posts() {
    const std::vector<Entity> items = interact::items_of(world_, player_);
    for (const interact::Plate& plate : world_.all<interact::Plate>()) {
      const Vec3& place = position(plate.entity);
      add_post(plate.entity, place, plate.def->tag);
      if (!can("drop") || items.empty() || world_.get<world::Body>(items[0]) == nullptr ||
          !counts(items[0], plate.def->tag) || !reaches(player_, place))
        continue;
      add({Kind::PutDown, fmt::format("Put {} on {}", name(items[0]), name(plate.entity)), plate.entity, place});
    }
    for (const world::Body& body : world_.all<world::Body>()) {
      if (!is_deck(world_, body.entity)) continue;
      const Bounds& bounds = world_.get<world::Model>(body.entity)->def->bounds;
      add_post(body.entity, world_.transform(body.entity).to_world(horizontal(bounds.center()) + y_axis * bounds.max.y),
               {});
    }
  }

  /// One that is not wired to anything may still have a script or a cue file waiting on it.
  void add_triggers() {
    // Stepping off a plate would pass for their effect.
    const bool is_on_plate = world_.get<interact::Plate>(post_of(world_, player_)) != nullptr;
    for (const world::Trigger& trigger : world_.all<world::Trigger>()) {
      const std::string& zone = name(trigger.entity);
      const bool wired = layout_.wiring.contains(zone);
      const bool for_player = counts(player_, trigger.def->tag);
      if (!trigger.inside.empty() || (!wired && is_on_plate) || (!for_player && !counts(companion_, trigger.def->tag)))
        continue;
      const auto place = layout_.floors.spot_in(world_.transform(trigger.entity), trigger.def->size_m);
      if (!place) continue;
      Move move{.kind = Kind::Walk, .to = *place, .rank = wired ? Rank::Usual : Rank::Spare, .must_have_effect = true};
      if (for_player && reaches(player_, *place)) add_walk(move, "into " + zone);
      if (for_player || !wired || !can_send() || !reaches(companion_, *place)) continue;
      move.kind = Kind::Send;
      move.text = fmt::format("Send {} into {}", name(companion_), zone);
      add(move, facts_.places);
    }
  }

  void add_areas() {
    const bool posted = static_cast<bool>(post_of(world_, player_));
    for (int i = 0; i < std::ssize(layout_.floors.areas()); ++i) {
      const Floors::Area& area = layout_.floors.areas()[i];
      if (!area.spot || regions_.of(i) != i) continue;
      if ((i != area_ || posted) && reaches(player_, *area.spot)) {
        add_walk({.kind = Kind::Walk, .to = *area.spot}, "to " + area.name);
        if (i != area_ && must_lead_to(*area.spot))
          add({Kind::Lead, fmt::format("Lead {} to {}", name(companion_), area.name), {}, *area.spot}, facts_.places);
      }
      if (posted && can_send() && i != area_ && i != area_of(companion_) && reaches(companion_, *area.spot))
        add({Kind::Send, fmt::format("Send {} to {}", name(companion_), area.name), {}, *area.spot}, facts_.places);
    }
  }

  void add_call() {
    if (!companion_ || !can("call") || (area_of(companion_) == area_ && !post_of(world_, companion_))) return;
    if (reaches(companion_, position(player_), 1.0f)) add({Kind::Call, "Call " + name(companion_)}, facts_.places);
  }

  void add_tilts() {
    if (!can("tilt") || world_.all<tilt::Tiltable>().empty()) return;
    const Floors::Area* area = area_ >= 0 ? &layout_.floors.areas()[area_] : nullptr;
    const bool sheltered = area != nullptr && area->sheltered;
    Move move{.kind = Kind::Tilt,
              .from = sheltered && !post_of(world_, player_) ? *area->spot : position(player_),
              .rank = sheltered ? Rank::Usual : Rank::Spare};
    const bool has_ball = add_steering(move);
    const std::array<std::pair<const char*, Vec3>, 4> ways{
        {{"-Z", -z_axis}, {"+X", x_axis}, {"+Z", z_axis}, {"-X", -x_axis}}};
    for (const auto& [words, way] : ways) {
      move.text = fmt::format("Tilt towards {}", words);
      move.to = way;
      add(move, facts_.crates, facts_.places);
      // A ball may stay on its plate only for as long as the tilt lasts.
      if (has_ball && can("roll"))
        add({Kind::Tilt, "Roll and tilt towards " + std::string{words}, {}, way, move.from, Rank::Spare, Gait::Roll},
            facts_.crates, facts_.places);
    }
  }

  /// Returns whether there is anything that keeps to no grid.
  bool add_steering(Move move) {
    bool has_ball = false;
    move.kind = Kind::Steer;
    move.rank = Rank::Spare;
    for (const tilt::Tiltable& ball : world_.all<tilt::Tiltable>()) {
      if (ball.def->grid_m > 0.0f) continue;
      has_ball = true;
      for (const interact::Plate& plate : world_.all<interact::Plate>()) {
        if (!counts(ball.entity, plate.def->tag) || std::ranges::count(plate.load, ball.entity) > 0) continue;
        move.text = fmt::format("Steer {} to {}", name(ball.entity), name(plate.entity));
        move.target = ball.entity;
        move.to = position(plate.entity);
        add(move, facts_.crates);
      }
    }
    return has_ball;
  }

  void add_rams() {
    if (!can("dash")) return;
    const float room_m = world_.get<character::Mover>(player_)->def->capsule.radius_m + 0.25f;
    for (const world::Body& body : world_.all<world::Body>()) {
      if (!body.solid || !may_give_way(world_, body.entity)) continue;
      const Transform& own = world_.transform(body.entity);
      const Bounds& bounds = world_.get<world::Model>(body.entity)->def->bounds;
      const Vec3 foot = horizontal(bounds.center()) + y_axis * bounds.min.y;
      for (const Vec3& side : {z_axis, -z_axis, x_axis, -x_axis}) {
        const Vec3 start = own.to_world(foot + side * (bounds.size() / 2.0f + room_m));
        if (!reaches(player_, start)) continue;
        add({.kind = Kind::Ram,
             .text = "Dash at " + name(body.entity),
             .target = body.entity,
             .to = own.to_world(foot),
             .from = start,
             .must_have_effect = true});
        break;
      }
    }
  }

  void add_crossing(const Floors::Crossing& crossing) {
    using Way = Floors::Crossing::Kind;
    const int beyond = layout_.floors.area_at(crossing.to);
    if (beyond < 0 || !reaches(player_, crossing.from, 0.3f) || reaches(player_, crossing.to, 0.3f)) return;
    const auto offer = [&](bool able, Gait gait, const char* verb, Rank rank = Rank::Spare) {
      if (!able) return;
      const std::string text =
          fmt::format("{} from ({}) to ({})", verb, place_text(crossing.from), place_text(crossing.to));
      add({.kind = Kind::Cross, .text = text, .to = crossing.to, .from = crossing.from, .rank = rank, .gait = gait});
    };
    const bool jumps = world_.get<character::Mover>(player_)->def->jump_height_m > 0.0f || can("mantle");
    const bool low = crossing.kind == Way::Low;
    const bool gap = crossing.kind == Way::Gap;
    offer(crossing.kind == Way::Drop, Gait::Run, "Drop", crossing.is_detour ? Rank::Spare : Rank::Usual);
    offer(crossing.kind == Way::Rise && jumps, Gait::Jump, "Climb");
    offer(gap && jumps, Gait::Jump, "Jump");
    offer(low, Gait::Run, "Go straight");
    offer(low && can("crouch"), Gait::Crouch, "Duck");
    offer(low && can("crawl"), Gait::Crawl, "Crawl");
    offer((low || gap) && can("roll"), Gait::Roll, "Roll");
    offer(gap && can("roll") && can("dash"), Gait::RollAndDash, "Roll and dash");
  }

  void add_pastimes() {
    bool expects = is_against_the_clock();
    for (const character::Mover& mover : world_.all<character::Mover>()) {
      if (!has_component(world_, mover.entity, "cues")) continue;
      expects = true;
      if (!reaches(player_, position(mover.entity), 1.5f)) continue;
      add({.kind = Kind::Talk,
           .text = "Talk to " + name(mover.entity),
           .target = mover.entity,
           .rank = Rank::LastResort,
           .must_have_effect = true});
    }
    add({.kind = Kind::Wait,
         .text = "Wait",
         .rank = expects ? Rank::Spare : Rank::LastResort,
         .seconds = 10.0f,
         .must_have_effect = true},
        facts_.on);
  }

  /// The survey of the floor is coarse, so one who seems to be stranded tries running and jumping every way.
  void add_escapes() {
    const std::vector<Floors::Area>& areas = layout_.floors.areas();
    const bool is_stranded = areas.empty() || !areas[0].spot || !reaches(player_, *areas[0].spot, 1.0f);
    for (int eighth = 0; eighth < 8 && is_stranded; ++eighth) {
      const Vec3 way = yaw_rotation(static_cast<float>(eighth) * pi / 4) * z_axis;
      add({.kind = Kind::Bolt,
           .text = fmt::format("Run and jump towards ({})", place_text(way)),
           .to = position(player_) + way * 5.0f,
           .from = position(player_),
           .rank = Rank::Escape,
           .gait = Gait::Jump});
    }
    if (can("reset_room")) add({.kind = Kind::Reset, .text = "Reset the room", .rank = Rank::Escape});
  }

  const Atlas& atlas_;
  const Layout& layout_;
  Regions regions_;
  world::World& world_;
  const Facts& facts_;
  Entity player_;
  Entity companion_;
  int area_;
  std::vector<Move> moves_;
};

}  // namespace

std::vector<Move> moves_in(const Atlas& atlas, world::World& world, const Facts& facts) {
  return MoveLister{atlas, world, facts}.run();
}

Entity companion_of(const world::World& world) {
  const auto all = world.all<ai::Companion>();
  const auto nearest = std::ranges::min_element(all, {}, [&](const ai::Companion& one) {
    return glm::distance(world.transform(one.entity).position, world.transform(world.player()).position);
  });
  return nearest != all.end() ? nearest->entity : Entity{};
}

}  // namespace gambol::solver
