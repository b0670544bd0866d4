#include <numeric>

#include <fmt/format.h>

#include "panels.hpp"

namespace gambol::debugger {
namespace {

constexpr std::size_t most_systems_shown = 12;
constexpr float profile_width = 400.0f;

void show_profile_row(const runtime::Profile::Row& row, double ticks, double whole_ms) {
  ImGui::TableNextColumn();
  ImGui::TextUnformatted(row.name.c_str());
  ImGui::TableNextColumn();
  ImGui::ProgressBar(static_cast<float>(row.total_ms / whole_ms), {-1.0f, ImGui::GetTextLineHeight()},
                     fmt::format("{:.0f}%", 100 * row.total_ms / whole_ms).c_str());
  ImGui::TableNextColumn();
  ImGui::Text("%7.3f", row.total_ms / ticks);
  ImGui::TableNextColumn();
  ImGui::Text("%7.3f", row.worst_ms);
}

}  // namespace

void show_profile(const runtime::Profile& profile, bool takes_input) {
  ImGui::SetNextWindowPos({left_width + 2 * margin, window_size().y - timeline_height - 2 * margin},
                          ImGuiCond_Appearing, {0.0f, 1.0f});
  ImGui::SetNextWindowSizeConstraints({profile_width, 0.0f}, {profile_width, window_size().y});
  const ImGuiWindowFlags flags = ImGuiWindowFlags_AlwaysAutoResize | (takes_input ? 0 : ImGuiWindowFlags_NoInputs);
  const std::vector<runtime::Profile::Row> rows = profile.rows();
  const double whole_ms =
      std::transform_reduce(rows.begin(), rows.end(), 0.0, std::plus{}, std::mem_fn(&runtime::Profile::Row::total_ms));
  const auto ticks = static_cast<double>(profile.ticks());
  if (!ImGui::Begin("Profile", nullptr, flags)) return ImGui::End();
  if (whole_ms == 0.0) {
    ImGui::TextUnformatted("No tick has run yet.");
    return ImGui::End();
  }
  ImGui::Text("%.3f ms a tick, over the last %.0f", whole_ms / ticks, ticks);
  if (ImGui::BeginTable("systems", 4, ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit)) {
    ImGui::TableSetupColumn("System");
    ImGui::TableSetupColumn("Share", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("Mean ms");
    ImGui::TableSetupColumn("Worst ms");
    ImGui::TableHeadersRow();
    for (const auto& row : std::span{rows}.first(std::min(rows.size(), most_systems_shown)))
      show_profile_row(row, ticks, whole_ms);
    ImGui::EndTable();
  }
  ImGui::End();
}

}  // namespace gambol::debugger
