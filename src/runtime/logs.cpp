#include "gambol/runtime/logs.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/world/model.hpp"

namespace gambol::runtime {
namespace {

std::string json_text(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_number(double number) {
  if (!std::isfinite(number)) return "null";
  // Most began as floats, and would otherwise show digits that they never had.
  const auto narrow = static_cast<float>(number);
  return double{narrow} == number ? fmt::format("{}", narrow) : fmt::format("{}", number);
}

Value joint_positions(const world::World& world, Entity entity) {
  Value joints = Value::table();
  const auto* model = world.get<world::Model>(entity);
  if (model == nullptr) return joints;
  const auto& humanoid = model->def->asset->humanoid;
  for (std::size_t role = 0; humanoid && role < anim::role_count; ++role) {
    const int joint = humanoid->joints[role];
    if (joint != anim::no_joint)
      joints.set(enum_names(anim::Role{})[role], character::joint_position(world, entity, joint));
  }
  return joints;
}

}  // namespace

std::string to_json(const Value& value, const world::World* world) {
  if (const auto* flag = value.as<bool>()) return *flag ? "true" : "false";
  if (const auto* whole = value.as<std::int64_t>()) return fmt::to_string(*whole);
  if (const auto* real = value.as<double>()) return json_number(*real);
  if (const auto* text = value.as<std::string>()) return json_text(*text);
  if (const auto* v = value.as<Vec3>()) return to_json(Value::List{v->x, v->y, v->z});
  if (const auto* entity = value.as<Entity>()) {
    const std::string* name = world != nullptr ? world->last_name(*entity) : nullptr;
    return name != nullptr ? json_text(*name) : "null";
  }
  if (value.is_null()) return "null";
  std::vector<std::string> parts;
  for (const Value& item : value.items()) parts.push_back(to_json(item, world));
  for (const auto& [key, member] : value.members()) parts.push_back(json_text(key) + ":" + to_json(member, world));
  return value.as<Value::List>() != nullptr ? fmt::format("[{}]", fmt::join(parts, ","))
                                            : fmt::format("{{{}}}", fmt::join(parts, ","));
}

std::string event_lines(const world::World& world) {
  std::string lines;
  for (const world::Event& event : world.events()) {
    lines += fmt::format(R"({{"tick":{},"type":{})", world.tick(), json_text(event.type));
    for (const auto& [key, value] : event.fields.members())
      lines += fmt::format(",{}:{}", json_text(key), to_json(value, &world));
    lines += "}\n";
  }
  return lines;
}

std::string trace_line(const world::World& world) {
  const Entity player = world.player();
  const auto* mover = world.get<character::Mover>(player);
  const Value line =
      Value::table({{"tick", world.tick()},
                    {"room", world.room().name},
                    {"camera", Value::table({{"position", world.view().eye()}, {"forward", world.view().forward()}})},
                    {"player", Value::table({{"position", world.transform(player).position},
                                             {"forward", world.transform(player).rotation * z_axis},
                                             {"grounded", mover != nullptr && mover->grounded},
                                             {"joints", joint_positions(world, player)}})}});
  return to_json(line) + "\n";
}

}  // namespace gambol::runtime
