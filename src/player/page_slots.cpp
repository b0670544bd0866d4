#include "gambol/core/desktop.hpp"
#include "gambol/core/field_io.hpp"
#include "gambol/world/image_size.hpp"
#include "pages.hpp"

namespace gambol::player {
namespace {

using runtime::SlotState;

bool can_load(const runtime::Slot& slot) {
  return slot.state == SlotState::Sound || slot.state == SlotState::FromBackup;
}

/// Greyed out, until it is given something to do.
ui::Item slot_item(const world::GameDef& game, const runtime::Slot& slot) {
  ui::Item item{.kind = ui::Item::Kind::Slot,
                .label = {slot.number == runtime::checkpoint_slot ? "saves.checkpoint" : "saves.slot",
                          Value::table({{"number", slot.number}})}};
  if (slot.state == SlotState::Empty) item.detail = {"saves.empty"};
  if (slot.state == SlotState::Unreadable) item.warning = {"saves.unreadable"};
  if (slot.state == SlotState::FromBackup) item.warning = {"saves.from_backup"};
  if (!can_load(slot)) return item;
  constexpr int max_picture_side = 2048;  // Ours are far smaller, but a save may come from anyone.
  if (world::image_size(slot.summary.picture_png, max_picture_side))
    item.picture = ui::decode_picture(slot.summary.picture_png);
  item.detail = {"saves.detail", Value::table({{"room", to_value(name_text(game, "room", slot.summary.room))},
                                               {"played", duration_text(slot.summary.play_time_s)},
                                               {"date", local_time_text(slot.summary.saved_at_ms)}})};
  return item;
}

}  // namespace

void open_save(Shell& shell, const runtime::SaveSlots& slots, const std::function<void(int)>& use) {
  ui::Page page{.heading = {"menu.save"}, .back = [&shell] { shell.close(); }};
  std::optional<int> first_empty;
  for (const runtime::Slot& slot : slots.list()) {
    if (slot.number == runtime::checkpoint_slot) continue;
    const bool empty = slot.state == SlotState::Empty;
    if (empty && !first_empty) first_empty = static_cast<int>(page.items.size());
    ui::Item& item = page.items.emplace_back(slot_item(shell.game(), slot));
    item.choose = [&shell, use, empty, number = slot.number, detail = item.detail](int /*choice*/) {
      if (empty) return use(number);
      shell.confirm({"saves.overwrite_question", Value::table({{"number", number}})}, detail, {"saves.overwrite"},
                    [use, number] { use(number); });
    };
  }
  shell.open(fixed(std::move(page)), first_empty.value_or(0));
}

void open_load(Shell& shell, const runtime::SaveSlots& slots, const std::function<void(int)>& use) {
  ui::Page page{.heading = {"menu.load"}, .back = [&shell] { shell.close(); }};
  int newest = 0;
  std::int64_t newest_ms = 0;
  for (const runtime::Slot& slot : slots.list()) {
    if (slot.state == SlotState::Empty) continue;
    ui::Item& item = page.items.emplace_back(slot_item(shell.game(), slot));
    if (!can_load(slot)) continue;
    item.choose = [use, number = slot.number](int /*choice*/) { use(number); };
    if (slot.summary.saved_at_ms < newest_ms) continue;
    newest_ms = slot.summary.saved_at_ms;
    newest = static_cast<int>(page.items.size()) - 1;
  }
  if (page.items.empty()) page.body = {"saves.none"};
  shell.open(fixed(std::move(page)), newest);
}

}  // namespace gambol::player
