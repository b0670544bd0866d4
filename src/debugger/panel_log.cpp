#include <algorithm>

#include <fmt/format.h>

#include "panels.hpp"

namespace gambol::debugger {
namespace {

constexpr std::size_t most_rows_behind = 100;
constexpr std::size_t most_rows_ahead = 2;  ///< So that a click on a row does not hide those next to it.
constexpr float log_height = 190.0f;

struct LogRow {
  Moment moment;
  const runtime::LogEntry* entry;
};

bool is_wanted(const runtime::LogEntry& entry, const Choices& choices) {
  if (choices.log_only_reasons && entry.reason.empty()) return false;
  if (choices.log_only_selected && std::ranges::count(entry.entities, choices.selected) == 0) return false;
  return !choices.log_filter.IsActive() ||
         choices.log_filter.PassFilter(fmt::format("{} {} {}", entry.type, entry.details, entry.reason).c_str());
}

/// Newest first.
std::vector<LogRow> rows_round_now(const runtime::Timeline& timeline, const Choices& choices) {
  std::vector<LogRow> rows;
  const auto future = timeline.log().upper_bound(timeline.now());
  for (auto tick = future; tick != timeline.log().end() && rows.size() < most_rows_ahead; ++tick) {
    for (const runtime::LogEntry& entry : tick->second) {
      if (rows.size() < most_rows_ahead && is_wanted(entry, choices)) rows.push_back({tick->first, &entry});
    }
  }
  std::ranges::reverse(rows);
  for (auto tick = std::reverse_iterator{future}; tick != timeline.log().rend() && rows.size() < most_rows_behind;
       ++tick) {
    for (auto entry = tick->second.rbegin(); entry != tick->second.rend(); ++entry) {
      if (is_wanted(*entry, choices)) rows.push_back({tick->first, &*entry});
    }
  }
  return rows;
}

void show_log_row(const LogRow& row, Transport& transport) {
  const runtime::Timeline& timeline = transport.timeline();
  const bool ahead = row.moment > timeline.now();
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, ahead ? 0.45f : 1.0f);
  ImGui::TableNextColumn();
  if (ImGui::Selectable(std::to_string(timeline.tick_at(row.moment)).c_str(), row.moment == timeline.now(),
                        ImGuiSelectableFlags_SpanAllColumns))
    transport.seek(row.moment);
  ImGui::TableNextColumn();
  ImGui::TextUnformatted(row.entry->type.c_str());
  ImGui::TableNextColumn();
  wrapped_text(row.entry->details, dim_color());
  if (!row.entry->reason.empty()) wrapped_text(row.entry->reason, accent_color);
  ImGui::PopStyleVar();
}

}  // namespace

void show_log(Transport& transport, Choices& choices) {
  const Vec2 window = window_size();
  // At the top, since the player is in the lower half of the picture.
  place_next_panel(choices, {left_width + 2 * margin, margin},
                   {std::max(window.x - left_width - right_width - 4 * margin, 200.0f), log_height});
  if (ImGui::Begin("Events")) {
    ImGui::Checkbox("Of the selected", &choices.log_only_selected);
    ImGui::SameLine();
    ImGui::Checkbox("With a reason", &choices.log_only_reasons);
    ImGui::SameLine();
    show_filter(choices.log_filter, "Filter, such as damage,died or -footstep");
    if (ImGui::BeginTable("log", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY)) {
      ImGui::TableSetupColumn("tick", ImGuiTableColumnFlags_WidthFixed, 46.0f);
      ImGui::TableSetupColumn("type", ImGuiTableColumnFlags_WidthFixed, 112.0f);
      ImGui::TableSetupColumn("fields", ImGuiTableColumnFlags_WidthStretch);
      for (int i = 0; const LogRow& row : rows_round_now(transport.timeline(), choices)) {
        ImGui::PushID(i++);
        show_log_row(row, transport);
        ImGui::PopID();
      }
      ImGui::EndTable();
    }
  }
  ImGui::End();
}

}  // namespace gambol::debugger
