#include "gambol/runtime/slots.hpp"

#include <chrono>

#include <fmt/format.h>

#include "checkpoints.hpp"
#include "gambol/core/desktop.hpp"

namespace gambol::runtime {
namespace {

int slot_count(const world::GameDef& game) {
  const SavesDef* saves = game.rules != nullptr ? game.rules->def<Saves>() : nullptr;
  return saves != nullptr ? saves->slots : 0;
}

Slot describe_slot(const SaveSlots& slots, int number) {
  std::error_code ignored;
  if (!std::filesystem::exists(slots.path(number), ignored)) return {number};
  Diagnostics diagnostics;
  Result<Save> save = slots.read(number, diagnostics);
  if (!save) return {number, SlotState::Unreadable, {}, save.error().cause};
  if (diagnostics.warnings().empty()) return {number, SlotState::Sound, std::move(save->summary)};
  return {number, SlotState::FromBackup, std::move(save->summary), diagnostics.warnings().front().cause};
}

}  // namespace

Path user_folder(std::string_view game_id) { return user_data_folder() / "games" / safe_file_name(game_id); }

SaveSlots::SaveSlots(const world::GameDef& game) : SaveSlots(user_folder(game.id), slot_count(game)) {}

Path SaveSlots::path(int slot) const {
  return folder_ / (slot == checkpoint_slot ? "checkpoint.save" : fmt::format("slot_{}.save", slot));
}

Result<> SaveSlots::write(int slot, Save save, std::string picture_png) const {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  save.summary.saved_at_ms = std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
  save.summary.picture_png = std::move(picture_png);
  return write_save(path(slot), save);
}

std::vector<Slot> SaveSlots::list() const {
  std::vector<Slot> slots;
  for (int number = checkpoint_slot; number <= count_; ++number) slots.push_back(describe_slot(*this, number));
  return slots;
}

std::optional<int> SaveSlots::newest() const {
  std::optional<int> number;
  std::int64_t latest_ms = 0;
  for (const Slot& slot : list()) {
    const bool readable = slot.state == SlotState::Sound || slot.state == SlotState::FromBackup;
    if (!readable || (number && slot.summary.saved_at_ms < latest_ms)) continue;
    number = slot.number;
    latest_ms = slot.summary.saved_at_ms;
  }
  return number;
}

}  // namespace gambol::runtime
