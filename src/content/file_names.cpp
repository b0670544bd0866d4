#include "file_names.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "game_files.hpp"

namespace gambol::content {
namespace {

/// Those whose files are found without being named.
constexpr auto searched_folders =
    std::to_array<std::string_view>({"cues", "effects", "icons", "levels", "playtests", "prefabs", "statuses", "text"});

}  // namespace

void check_file_names(const Path& game_folder, Diagnostics& diagnostics) {
  std::vector<Path> folders;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{game_folder, ignored}) {
    const std::string name = lower_case(entry.path().filename().string());
    if (entry.is_directory(ignored) && std::ranges::count(searched_folders, name) > 0) folders.push_back(entry.path());
  }
  std::ranges::sort(folders);
  for (const Path& folder : folders) {
    const std::string name = lower_case(folder.filename().string());
    if (name != folder.filename()) {
      diagnostics.error({{folder.string()},
                         "nothing in this folder is read, since letter case matters",
                         fmt::format("rename it to '{}'", name)});
    }
    for (const Path& file : GameFiles::list(folder, {".txt"})) {
      const std::string meant = lower_case(file.stem().extension().string());
      if (meant != ".toml" && meant != ".lua") continue;
      diagnostics.warning({{file.string()},
                           "this file is not read, since its name ends in .txt",
                           fmt::format("rename it to '{}'", file.stem().string())});
    }
  }
}

}  // namespace gambol::content
