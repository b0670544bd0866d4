#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/field_io.hpp"
#include "gambol/runtime/state.hpp"
#include "gambol/world/probe.hpp"
#include "panels.hpp"

namespace gambol::debugger {
namespace {

/// Runs `rows` in a table of names and values.
template <class Rows>
void in_two_columns(const char* id, float name_share, const Rows& rows) {
  if (!ImGui::BeginTable(id, 2, ImGuiTableFlags_RowBg | ImGuiTableFlags_Resizable)) return;
  ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, name_share);
  ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 1.0f - name_share);
  rows();
  ImGui::EndTable();
}

void show_reading(const world::Reading& reading) {
  const ImVec4 color = reading.dormant ? dim_color() : ImGui::GetStyleColorVec4(ImGuiCol_Text);
  ImGui::TableNextColumn();
  wrapped_text(reading.label, color);
  ImGui::TableNextColumn();
  if (reading.share) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x * std::clamp(*reading.share, 0.0f, 1.0f);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + width, corner.y + ImGui::GetTextLineHeight()},
                                              ImGui::GetColorU32(ImGuiCol_PlotHistogram), 2.0f);
  }
  wrapped_text(reading.text, color);
}

/// What is dormant is folded away, so that what is happening fits on the screen.
void show_readings(std::span<const world::Reading> readings) {
  const auto show_those = [&](bool dormant) {
    in_two_columns("readings", 0.36f, [&] {
      for (const world::Reading& reading : readings) {
        if (reading.dormant == dormant) show_reading(reading);
      }
    });
  };
  show_those(false);
  const auto dormant = static_cast<int>(std::ranges::count(readings, true, &world::Reading::dormant));
  if (dormant == 0) return;
  ImGui::PushStyleColor(ImGuiCol_Text, dim_color());
  const bool open = ImGui::TreeNodeEx(
      "dormant", ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth, "%d more", dormant);
  ImGui::PopStyleColor();
  if (open) show_those(true);
}

void show_summary(world::World& world, Entity entity) {
  const world::EntityInfo& info = world.info(entity);
  const std::array<world::Reading, 3> basics{{{"prefab", info.prefab->name},
                                              {"position", runtime::brief_text(info.transform.position, world)},
                                              {"tags", fmt::to_string(fmt::join(info.tags, ", "))}}};
  show_readings(basics);
  for (const world::Probe* probe : world.game().registry.extensions<world::Probe>()) {
    const std::vector<world::Reading> readings = probe->read(world, entity);
    const std::string title{probe->title};
    if (readings.empty() || !ImGui::CollapsingHeader(title.c_str(), ImGuiTreeNodeFlags_DefaultOpen)) continue;
    ImGui::PushID(title.c_str());
    show_readings(readings);
    ImGui::PopID();
  }
}

/// Shows values as rows of a tree.
class FieldTree {
 public:
  FieldTree(const world::World& world, Choices& choices) : world_(world), choices_(choices) {}

  void show_parts(const Value& value) const {
    for (const auto& [key, member] : value.members()) show(key, member);
    for (int i = 0; const Value& item : value.items()) show(std::to_string(++i), item);
  }

 private:
  static bool opens(const Value& value) {
    return !value.members().empty() || std::ranges::any_of(value.items(), [](const Value& item) {
      return !item.number() && item.as<std::string>() == nullptr;
    });
  }

  void show(const std::string& name, const Value& value) const {
    constexpr ImGuiTreeNodeFlags leaf = ImGuiTreeNodeFlags_Leaf | ImGuiTreeNodeFlags_NoTreePushOnOpen;
    ImGui::TableNextColumn();
    const bool open = ImGui::TreeNodeEx(name.c_str(), ImGuiTreeNodeFlags_SpanAvailWidth | (opens(value) ? 0 : leaf),
                                        "%s", name.c_str());
    ImGui::TableNextColumn();
    if (!opens(value)) return show_leaf(value);
    if (!open) return;
    show_parts(value);
    ImGui::TreePop();
  }

  void show_leaf(const Value& value) const {
    const auto* entity = value.as<Entity>();
    if (entity == nullptr || !world_.alive(*entity)) return wrapped_text(runtime::brief_text(value, world_));
    wrapped_text(world_.info(*entity).name, accent_color);
    if (ImGui::IsItemClicked()) choices_.select(*entity);
  }

  const world::World& world_;
  Choices& choices_;
};

void show_fields(const world::World& world, const Value& fields, Choices& choices) {
  in_two_columns("fields", 0.52f, [&] { FieldTree{world, choices}.show_parts(fields); });
}

Value state_fields(world::World& world, Entity entity) {
  const world::EntityInfo& info = world.info(entity);
  Value fields = to_value(info);
  for (const char* bookkeeping : {"id", "components"}) fields.take(bookkeeping);
  for (const world::Prefab::Part& part : info.prefab->parts) {
    fields.set(world.game().registry.components()[part.type].name,
               write_fields([&](FieldVisitor& visit) { world.pool(part.type).visit(entity, visit); }));
  }
  return fields;
}

Value setting_fields(const world::World& world, Entity entity) {
  Value fields = Value::table();
  for (const world::Prefab::Part& part : world.info(entity).prefab->parts) {
    const auto& type = world.game().registry.components()[part.type];
    fields.set(type.name, write_fields([&](FieldVisitor& visit) { type.visit_def(part.def.get(), visit); }));
  }
  return fields;
}

Value world_fields(world::World& world) {
  Value fields = Value::table({{"outcome", to_value(world.outcome())},
                               {"view", to_value(world.view())},
                               {"commands", to_value(world.commands())}});
  const auto& services = world.game().registry.services();
  for (std::size_t type = 0; type < services.size(); ++type) {
    Value state = to_value(world.service(type));
    if (!state.members().empty()) fields.set(services[type].name, std::move(state));
  }
  return fields;
}

template <class Content>
void tab(const char* label, const Content& content) {
  if (!ImGui::BeginTabItem(label)) return;
  if (ImGui::BeginChild(label)) content();
  ImGui::EndChild();
  ImGui::EndTabItem();
}

void show_entity(world::World& world, Entity entity, Choices& choices) {
  if (!ImGui::BeginTabBar("views")) return;
  tab("Summary", [&] { show_summary(world, entity); });
  tab("Fields", [&] { show_fields(world, state_fields(world, entity), choices); });
  tab("Settings", [&] { show_fields(world, setting_fields(world, entity), choices); });
  ImGui::EndTabBar();
}

}  // namespace

void show_inspector(world::World& world, Choices& choices) {
  const Vec2 window = window_size();
  place_next_panel(choices, {window.x - right_width - margin, margin},
                   {right_width, window.y - timeline_height - 3 * margin});
  const Entity entity = choices.selected;
  const std::string title = choices.world_selected ? "(the world)" : world.alive(entity) ? world.info(entity).name : "";
  if (ImGui::Begin((title + "###inspector").c_str())) {
    if (choices.world_selected) {
      show_fields(world, world_fields(world), choices);
    } else if (world.alive(entity)) {
      show_entity(world, entity, choices);
    } else {
      wrapped_text(entity ? "It is not in this room at this moment." : "Click something.", dim_color());
    }
  }
  ImGui::End();
}

}  // namespace gambol::debugger
