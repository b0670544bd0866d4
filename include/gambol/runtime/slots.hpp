#pragma once

#include <optional>
#include <vector>

#include "gambol/runtime/save.hpp"
#include "gambol/world/game_def.hpp"

namespace gambol::runtime {

/// Where this user's saves and settings for one game go. Any text is safe as an id. It may not exist yet.
Path user_folder(std::string_view game_id);

/// The slot that the last checkpoint is kept in. The player's own are numbered from 1.
inline constexpr int checkpoint_slot = 0;

enum class SlotState : std::uint8_t {
  Empty,
  Sound,
  FromBackup,  ///< Its file is damaged, and loading it gives the save before.
  Unreadable,
};

struct Slot {
  int number = 0;
  SlotState state = SlotState::Empty;
  SaveSummary summary;
  std::string problem;  ///< What is wrong with its file, if anything.
};

/// One game's saves, as a menu shows them. It holds nothing but where they are.
class SaveSlots {
 public:
  /// In the game's user_folder().
  explicit SaveSlots(const world::GameDef& game);
  SaveSlots(Path folder, int count) : folder_(std::move(folder)), count_(count) {}

  /// How many the player has, beside the checkpoint's.
  int count() const { return count_; }
  Path path(int slot) const;

  /// Adds the date and the picture, which may be empty.
  Result<> write(int slot, Save save, std::string picture_png = {}) const;
  /// As read_save().
  Result<Save> read(int slot, Diagnostics& diagnostics) const { return read_save(path(slot), diagnostics); }

  /// Every slot, by number. These two read every file.
  std::vector<Slot> list() const;
  /// The last that was written of those that can be read.
  std::optional<int> newest() const;

 private:
  Path folder_;
  int count_;
};

}  // namespace gambol::runtime
