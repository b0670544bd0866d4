#include "panels.hpp"
#include "scene.hpp"

namespace gambol::debugger {
namespace {

void show_overlay_choices(const world::World& world, Choices& choices) {
  for (const std::string_view overlay : overlay_names(world.game())) {
    const std::string name{overlay};
    bool shown = choices.overlays.contains(name);
    if (!ImGui::Checkbox(name.c_str(), &shown)) continue;
    if (choices.overlays.erase(name) == 0) choices.overlays.insert(name);
  }
}

void show_entities(const world::World& world, const camera::View& view, Choices& choices) {
  std::vector<Entity> listed;
  for (const Entity entity : world.entities()) {
    if (choices.entity_filter.PassFilter(world.info(entity).name.c_str())) listed.push_back(entity);
  }
  if (ImGui::Selectable("(the world)", choices.world_selected)) {
    choices.selected = {};
    choices.world_selected = true;
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(listed.size()));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      const Entity entity = listed[i];
      if (!ImGui::Selectable(world.info(entity).name.c_str(), entity == choices.selected,
                             ImGuiSelectableFlags_AllowDoubleClick))
        continue;
      choices.select(entity);
      if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) choices.free_view = view_of(world, entity, view);
    }
  }
}

}  // namespace

void show_filter(ImGuiTextFilter& filter, const char* hint) {
  ImGui::SetNextItemWidth(-1.0f);
  if (ImGui::InputTextWithHint("##filter", hint, filter.InputBuf, sizeof(filter.InputBuf))) filter.Build();
}

void show_room(const world::World& world, const camera::View& view, Choices& choices) {
  place_next_panel(choices, {margin, margin}, {left_width, window_size().y - timeline_height - 3 * margin});
  if (ImGui::Begin((world.room().name + "###room").c_str())) {
    if (bool flying = choices.free_view.has_value(); ImGui::Checkbox("Free camera", &flying))
      choices.free_view = flying ? std::optional{view} : std::nullopt;
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("Hold the right button to look, and to fly with W, A, S, D, Q and E");
    ImGui::SameLine();
    ImGui::Checkbox("HUD", &choices.shows_hud);
    show_overlay_choices(world, choices);
    ImGui::Checkbox("Profile", &choices.shows_profile);
    ImGui::Separator();
    show_filter(choices.entity_filter, "Find an entity");
    if (ImGui::BeginChild("entities")) show_entities(world, view, choices);
    ImGui::EndChild();
  }
  ImGui::End();
}

}  // namespace gambol::debugger
