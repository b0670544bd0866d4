#pragma once

#include <set>

#include "gambol/runtime/profile.hpp"
#include "gui.hpp"
#include "transport.hpp"

/// Dear ImGui windows. They know entities by their field lists and by world::Probe, and no mechanic by name.
namespace gambol::debugger {

inline constexpr float margin = 8.0f;
inline constexpr float timeline_height = 72.0f;
inline constexpr float left_width = 200.0f;
inline constexpr float right_width = 380.0f;

/// What the user has chosen to look at.
struct Choices {
  Entity selected;
  bool world_selected = false;  ///< The state that belongs to no entity, in place of one.
  std::optional<camera::View> free_view;
  bool shows_hud = false;
  bool shows_profile = false;
  std::set<std::string, std::less<>> overlays;
  ImGuiTextFilter entity_filter, log_filter;
  bool log_only_selected = false;
  bool log_only_reasons = false;
  Vec2 laid_out_for{0.0f};  ///< The size of the window when the panels were last shown.

  void select(Entity entity) {
    selected = entity;
    world_selected = false;
  }
};

/// True if the user has asked to play on, with the panels closed.
bool show_timeline(Transport& transport);
/// The overlays to tick, and the entities to choose from.
void show_room(const world::World& world, const camera::View& view, Choices& choices);
void show_inspector(world::World& world, Choices& choices);
void show_log(Transport& transport, Choices& choices);
void show_profile(const runtime::Profile& profile, bool takes_input);

/// Where a panel goes. The user may move it, until the window changes its size.
inline void place_next_panel(const Choices& choices, const ImVec2& corner, const ImVec2& size) {
  if (choices.laid_out_for == window_size()) return;
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(size);
}

/// A box that takes words, with commas between, and a minus before any that should be left out.
void show_filter(ImGuiTextFilter& filter, const char* hint);

}  // namespace gambol::debugger
