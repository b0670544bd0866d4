#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "panels.hpp"

namespace gambol::debugger {
namespace {

/// "1:07.25".
std::string clock_text(Moment moments) {
  constexpr Moment a_minute = 60 * world::ticks_per_second;
  return fmt::format("{}:{:05.2f}", moments / a_minute,
                     static_cast<double>(moments % a_minute) / world::ticks_per_second);
}

bool button(const char* label, const char* tip, float width = 0.0f) {
  const bool pressed = ImGui::Button(label, {width, 0.0f});
  if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", tip);
  ImGui::SameLine();
  return pressed;
}

void show_speed(float& speed) {
  ImGui::SetNextItemWidth(84.0f);
  if (ImGui::BeginCombo("##speed", fmt::format("{:g}x", speed).c_str())) {
    for (const float choice : {0.05f, 0.1f, 0.25f, 0.5f, 1.0f, 2.0f, 4.0f}) {
      if (ImGui::Selectable(fmt::format("{:g}x", choice).c_str(), choice == speed)) speed = choice;
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine();
}

void show_position(const Transport& transport) {
  const runtime::Timeline& timeline = transport.timeline();
  std::string text = fmt::format("tick {}     {} of {}", timeline.session().world().tick(), clock_text(timeline.now()),
                                 clock_text(timeline.last()));
  if (transport.heading_for() != timeline.now()) text += ", on the way to " + clock_text(transport.heading_for());
  ImGui::TextUnformatted(text.c_str());
  ImGui::SameLine(0.0f, 20.0f);
  ImGui::TextDisabled("%.1f MB", static_cast<double>(timeline.size_bytes()) / 1e6);
  if (const auto tick = timeline.diverged_at()) {
    ImGui::SameLine(0.0f, 20.0f);
    wrapped_text(fmt::format("unlike the recording by tick {}", *tick), error_color);
  }
}

void show_track(Transport& transport) {
  const runtime::Timeline& timeline = transport.timeline();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0f), 28.0f};
  const double moments_a_point = static_cast<double>(std::max<Moment>(timeline.last() - timeline.first(), 1)) / size.x;
  const auto x_of = [&](Moment moment) {
    return corner.x + static_cast<float>(static_cast<double>(moment - timeline.first()) / moments_a_point);
  };
  const ImGuiIO& io = ImGui::GetIO();

  ImGui::InvisibleButton("track", size);
  if (ImGui::IsItemActive() || ImGui::IsItemHovered()) {
    const Moment pointed =
        timeline.first() + std::llround(std::clamp(io.MousePos.x - corner.x, 0.0f, size.x) * moments_a_point);
    if (ImGui::IsItemActive() && (pointed != transport.heading_for() || transport.mode() != Transport::Mode::Paused))
      transport.seek(pointed);
    if (io.MouseWheel != 0.0f)
      transport.seek(transport.heading_for() + std::lround(io.MouseWheel * (io.KeyShift ? 60.0f : 6.0f)));
    if (!ImGui::IsItemActive()) ImGui::SetTooltip("%s", fmt::format("tick {}", timeline.tick_at(pointed)).c_str());
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto bar = [&](float from_x, float to_x, float inset, ImU32 color) {
    list.AddRectFilled({from_x, corner.y + inset}, {to_x, corner.y + size.y - inset}, color, 3.0f);
  };
  const auto mark = [&](Moment moment, float half_width, float inset, ImU32 color) {
    bar(x_of(moment) - half_width, x_of(moment) + half_width, inset, color);
  };
  bar(corner.x, corner.x + size.x, 7.0f, ImGui::GetColorU32(ImGuiCol_FrameBg));
  bar(corner.x, x_of(timeline.now()), 7.0f, ImGui::GetColorU32(ImGuiCol_SliderGrab));
  for (const Moment moment : timeline.loads()) mark(moment, 1.5f, 3.0f, ImGui::GetColorU32(error_color));
  for (const Moment moment : timeline.edits()) mark(moment, 1.5f, 3.0f, IM_COL32(110, 230, 130, 255));
  mark(transport.heading_for(), 3.5f, 0.0f, ImGui::GetColorU32(accent_color));
}

}  // namespace

bool show_timeline(Transport& transport) {
  const Vec2 window = window_size();
  ImGui::SetNextWindowPos({margin, window.y - timeline_height - margin});
  ImGui::SetNextWindowSize({window.x - 2 * margin, timeline_height});
  ImGui::Begin("Timeline", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoScrollWithMouse);
  const bool paused = transport.mode() == Transport::Mode::Paused;
  if (button(paused ? "Play###play" : "Pause###play", "F6", 60.0f)) paused ? transport.play() : transport.pause();
  ImGui::PushButtonRepeat(true);
  if (button("<", "A tick back: F7. With Shift, a second", 30.0f)) transport.nudge(-1);
  if (button(">", "A tick on: F8. With Shift, a second", 30.0f)) transport.nudge(1);
  ImGui::PopButtonRepeat();
  show_speed(transport.speed);
  if (button("Last 10 s again", "With the same input, and the files as they are now: F5")) transport.play_again();
  const bool plays_on = button("Play on from here", "Take the controls, and forget what lies ahead");
  ImGui::SameLine(0.0f, 20.0f);
  show_position(transport);
  show_track(transport);
  ImGui::End();
  return plays_on;
}

}  // namespace gambol::debugger
