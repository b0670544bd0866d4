#include "gambol/runtime/live_edit.hpp"

#include <algorithm>

#include "gambol/core/text.hpp"

namespace gambol::runtime {
namespace {

constexpr double look_every_s = 0.1;
/// By kind, since a load that fails does not get as far as naming every file that the game needs.
constexpr auto content_extensions = std::to_array<std::string_view>(
    {".toml", ".lua", ".cue", ".glb", ".gltf", ".bin", ".png", ".jpg", ".jpeg", ".ogg", ".wav", ".ttf", ".otf"});

Path stock_folder() { return content_root() / "stock"; }

}  // namespace

LiveEdit::LiveEdit(Timeline& timeline) : timeline_(timeline), stamps_(stamp_files(timeline.session().game().folder)) {
  // What was saved while the program started up is an edit too. A time in the future is only another machine's clock.
  const auto now = std::filesystem::file_time_type::clock::now();
  std::erase_if(stamps_, [&](const auto& file) {
    const auto& [saved_at, size] = file.second;
    return saved_at > timeline.session().game().opened_at && saved_at <= now;
  });
}

LiveEdit::Stamps LiveEdit::stamp_files(const Path& game_folder) {
  Stamps stamps;
  for (const Path& root : {game_folder, stock_folder()}) {
    std::error_code error;
    std::error_code ignored;
    for (std::filesystem::recursive_directory_iterator entry{
             root, std::filesystem::directory_options::skip_permission_denied, error};
         !error && entry != std::filesystem::end(entry); entry.increment(error)) {
      const Path& path = entry->path();
      if (path.filename().string().starts_with('.') || (entry.depth() == 0 && path.filename() == "playtests")) {
        entry.disable_recursion_pending();
      } else if (std::ranges::count(content_extensions, lower_case(path.extension().string())) > 0) {
        stamps[path] = {entry->last_write_time(ignored), entry->file_size(ignored)};
      }
    }
  }
  return stamps;
}

/// It stamps before it loads, so a file that is caught half written is loaded again once it is whole.
LiveEdit::Look LiveEdit::look(const Game& running, const Stamps& known) {
  Look seen{stamp_files(running.folder)};
  Stamps changed;
  std::ranges::set_symmetric_difference(seen.stamps, known, std::inserter(changed, changed.end()));
  for (const auto& [path, stamp] : changed) {
    const bool is_stock = path.string().starts_with(stock_folder().string());
    seen.changed.push_back(path.lexically_relative(is_stock ? stock_folder() : running.folder).string());
  }
  // The same registry keeps a user's own mechanics, and the navigation tiles that have been baked.
  if (!changed.empty()) seen.game = open_game(running.folder, seen.diagnostics, running.def->registry);
  return seen;
}

LiveEdit::News LiveEdit::take(Look seen) {
  if (seen.changed.empty()) return News::None;
  stamps_ = std::move(seen.stamps);
  changed_ = std::move(seen.changed);
  errors_ = seen.diagnostics.errors();
  if (!seen.game) return News::Refused;

  const Game running = timeline_.session().game();
  if (const Result<> reloaded = timeline_.reload(std::move(*seen.game)); !reloaded) {
    errors_ = {{{running.folder.string()}, reloaded.error().cause, "undo the edit, or start the game again"}};
    return News::Refused;
  }
  previous_ = running;
  return News::Reloaded;
}

LiveEdit::News LiveEdit::poll(double elapsed_s) {
  if (looking_.valid())
    return looking_.wait_for(std::chrono::seconds{0}) == std::future_status::ready ? take(looking_.get()) : News::None;
  rested_s_ += elapsed_s;
  if (rested_s_ >= look_every_s) {
    rested_s_ = 0.0;
    looking_ = std::async(std::launch::async, look, timeline_.session().game(), stamps_);
  }
  return News::None;
}

LiveEdit::News LiveEdit::check_now() {
  looking_ = {};  // It may have begun before the edit.
  return take(look(timeline_.session().game(), stamps_));
}

bool LiveEdit::fall_back() {
  const std::optional<Error> failure = timeline_.session().world().failure();
  if (!failure || !previous_) return false;
  errors_ = {*failure};
  return timeline_.reload(*std::exchange(previous_, std::nullopt)).has_value();
}

}  // namespace gambol::runtime
