#include "parts.hpp"
#include "stage.hpp"

namespace gambol::story {
namespace {

Cues& reader_in(const CueContext& context) { return *context.world.get<Cues>(context.reader); }

Result<> skip_to_label(CueContext& context) {
  // A line at the side may outlast its file, and then has nowhere to skip to.
  const CueFile* file = story_of(context.world).find_file(reader_in(context).place.file);
  const std::size_t index = file != nullptr ? file->find_label(context.argument<std::string>("part")) : 0;
  if (file == nullptr || index == file->lines.size()) return fail({}, "another file is being read by now", "");
  go_to_line(context.world, context.reader, *file, index);
  return {};
}

Result<> read_other_file(CueContext& context) {
  if (const CueFile* file = story_of(context.world).find_file(context.argument<std::string>("file")))
    go_to_line(context.world, context.reader, *file, 0);
  return {};
}

Result<> stop_the_file(CueContext& context) {
  stop_reading(context.world, context.reader);
  return {};
}

template <bool ForGood>
Result<> leave(CueContext& context) {
  world::World& world = context.world;
  if (context.reader == world.player()) return fail({}, "the player cannot leave the scene", "");
  world.emit(
      {"vanished", Value::table({{"entity", context.reader}, {"position", world.transform(context.reader).position}})});
  ForGood ? world.destroy(context.reader) : leave_the_scene(world, context.reader);
  return {};
}

template <std::string Cues::*Field>
Result<> set_own(CueContext& context) {
  reader_in(context).*Field = *context.arguments.members().front().second.as<std::string>();
  return {};
}

}  // namespace

void register_flow_commands(world::Registry& registry) {
  const auto add = [&](std::string_view name, std::vector<std::string> forms, Result<> (*run)(CueContext&)) {
    registry.add_extension(Command{std::string{name}, std::move(forms), runs_at_once(run)});
  };
  add(flow::skip, {"skip to {part:label}", "go back to {part:label}"}, skip_to_label);
  add(flow::read, {"read {file}"}, read_other_file);
  add(flow::stop, {"stop reading"}, stop_the_file);
  add(flow::leave, {"leave the? scene"}, leave<false>);
  add(flow::vanish, {"leave for good"}, leave<true>);
  add(flow::set_room, {"set my? room to {room}"}, set_own<&Cues::room>);
  add(flow::set_spawn, {"set my? spawn point? to {place:spawn}"}, set_own<&Cues::spawn>);
  add(flow::set_file, {"set my? next cue? file to {file}"}, set_own<&Cues::next_file>);
}

}  // namespace gambol::story
