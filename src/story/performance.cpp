#include "performance.hpp"

#include <algorithm>

#include "gambol/character/sockets.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/seat.hpp"
#include "gambol/world/conditions.hpp"
#include "parts.hpp"

namespace gambol::story {
namespace {

using world::World;

constexpr Range any_tick{0.0, 1e15};
constexpr float facing_cosine = 0.707f;  ///< Within 45 degrees.

double seconds_in(std::int64_t ticks) { return static_cast<double>(ticks) / world::ticks_per_second; }
const Performance& performance_of(const World& world) { return world.service<Performance>(); }

double level_distance_m(const World& world, const Vec3& from, Entity to) {
  return glm::length(horizontal(world.transform(to).position - from));
}

double player_distance_m(const World& world, Entity reader) {
  return level_distance_m(world, world.transform(world.player()).position, reader);
}

/// Both ends are measured to where the reader is now, so that only the player's own steps count.
double approach_m(const World& world, Entity reader) {
  const Vec3 began_at = performance_of(world).began_at.value_or(world.info(world.player()).home.position);
  return level_distance_m(world, began_at, reader) - player_distance_m(world, reader);
}

double hesitation_s(const World& world, Entity /*reader*/) {
  const Performance& played = performance_of(world);
  return played.began_at ? seconds_in(played.first_word_tick.value_or(world.tick()) - played.began_tick) : 0.0;
}

bool is_facing(const CueContext& context) {
  const Transform& from = context.world.transform(context.argument<Entity>("who"));
  const Vec3 way = horizontal(from.to_local(context.world.transform(context.argument<Entity>("what")).position));
  return direction_or(way, z_axis).z >= facing_cosine;
}

bool any_is_the_item(const CueContext& context, std::span<const Entity> items) {
  const auto word = context.argument<std::string>("item");
  return std::ranges::any_of(items, [&](Entity item) { return item && world::answers_to(context.world, item, word); });
}

bool is_holding(const CueContext& context) {
  const auto who = context.argument<Entity>("who");
  return any_is_the_item(context, std::array{character::item_in(context.world, who, "left_hand"),
                                             character::item_in(context.world, who, "right_hand")});
}

bool is_offering(const CueContext& context) {
  const Entity item =
      interact::find_item(context.world, context.argument<Entity>("who"), context.argument<std::string>("item"));
  return item && context.world.get<interact::Item>(item)->offered;
}

bool is_sitting(const CueContext& context) {
  const Entity seat = interact::seat_of(context.world, context.argument<Entity>("who"));
  return seat && seat == context.argument("seat", seat);
}

void hear_performance(World& world, const world::Event& event) {
  auto& played = world.service<Performance>();
  if (event.type == "word") played.quiet_since_tick = world.tick();
  if (event.type == "room_exited") {
    played.began_at.reset();
    played.quiet_since_tick = world.tick();
    played.offered.clear();
    played.put_down.clear();
  }
  const bool offers = event.type == "offered" || event.type == "handed_over";
  if ((!offers && event.type != "dropped") || event.fields["entity"] != Value{world.player()}) return;
  const auto* item = event.fields[offers ? "item" : "target"].as<Entity>();
  std::vector<Entity>& items = offers ? played.offered : played.put_down;
  if (item != nullptr && std::ranges::count(items, *item) == 0) items.push_back(*item);
}

Value call_performance(World& world, world::Arguments& arguments) {
  const Entity other = arguments.entity("entity");
  Value measures = Value::table();
  for (const Measure* measure : world.game().registry.extensions<Measure>())
    measures.set(measure->name, measure->read(world, other));
  return measures;
}

void register_measures(world::Registry& registry) {
  const auto add = [&](const char* name, double (*read)(const World&, Entity)) {
    registry.add_extension(Measure{name, read});
  };
  add("pace", [](const World& world, Entity) { return performance_of(world).line.words_per_s(); });
  add("overall_pace", [](const World& world, Entity) { return performance_of(world).overall.words_per_s(); });
  add("pause", [](const World& world, Entity) { return seconds_in(performance_of(world).line.longest_ticks); });
  add("longest_pause",
      [](const World& world, Entity) { return seconds_in(performance_of(world).overall.longest_ticks); });
  add("hesitation", hesitation_s);
  add("silence",
      [](const World& world, Entity) { return seconds_in(world.tick() - performance_of(world).quiet_since_tick); });
  add("distance", player_distance_m);
  add("approach", [](const World& world, Entity reader) { return std::max(approach_m(world, reader), 0.0); });
  add("retreat", [](const World& world, Entity reader) { return std::max(0.0, -approach_m(world, reader)); });
}

}  // namespace

void Performance::Timing::add(std::int64_t gap_ticks) {
  ++gaps;
  total_ticks += gap_ticks;
  longest_ticks = std::max(longest_ticks, gap_ticks);
}

double Performance::Timing::words_per_s() const {
  return total_ticks > 0 ? static_cast<double>(gaps) / seconds_in(total_ticks) : 0.0;
}

void Performance::Timing::visit_fields(FieldVisitor& visit) {
  visit("gaps", gaps, any_tick);
  visit("total_ticks", total_ticks, any_tick);
  visit("longest_ticks", longest_ticks, any_tick);
}

void Performance::begin_line(const World& world) {
  line = {};
  began_tick = quiet_since_tick = world.tick();
  first_word_tick.reset();
  began_at = world.transform(world.player()).position;
}

void Performance::note_word(std::int64_t tick) {
  if (first_word_tick) {
    line.add(tick - last_word_tick);
    overall.add(tick - last_word_tick);
  }
  first_word_tick = first_word_tick.value_or(tick);
  last_word_tick = tick;
}

void Performance::visit_fields(FieldVisitor& visit) {
  visit("line", line);
  visit("began_tick", began_tick, any_tick);
  visit("first_word_tick", first_word_tick, any_tick);
  visit("last_word_tick", last_word_tick, any_tick);
  visit("began_at", began_at);
  visit("overall", overall);
  visit("quiet_since_tick", quiet_since_tick, any_tick);
  visit("cut_off", cut_off);
  visit("offered", offered);
  visit("put_down", put_down);
}

void register_performance(world::Registry& registry) {
  registry.add_service<Performance>();
  registry.add_listener(hear_performance);
  registry.add_call({"performance", world::Call::Effect::Looks, call_performance});
  register_measures(registry);
  const auto ask = [&](const char* form, bool (*answer)(const CueContext&)) {
    registry.add_extension(Question{{form}, answer});
  };
  ask("{who:thing} is facing {what:thing}", is_facing);
  ask("{who:thing} is holding {item}", is_holding);
  ask("{who:thing} is offering {item}", is_offering);
  ask("{who:thing} is sitting", is_sitting);
  ask("{who:thing} is sitting on|in {seat:thing}", is_sitting);
  ask("the? player has offered {item}",
      [](const CueContext& context) { return any_is_the_item(context, performance_of(context.world).offered); });
  ask("the? player has put down {item}",
      [](const CueContext& context) { return any_is_the_item(context, performance_of(context.world).put_down); });
  ask("the? player has cut in", [](const CueContext& context) { return performance_of(context.world).cut_off; });
}

}  // namespace gambol::story
