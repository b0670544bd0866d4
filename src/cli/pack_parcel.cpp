#include "pack_parcel.hpp"

#include <vector>

#include <fmt/format.h>

#include "gambol/core/text.hpp"

namespace gambol::cli {

namespace fs = std::filesystem;

/// Unless it is told to keep them, it takes back the files and folders that it made.
class Parcel::Writer {
 public:
  Writer() = default;
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  ~Writer() {
    std::error_code ignored;
    for (; !made_.empty(); made_.pop_back()) fs::remove(made_.back(), ignored);
  }

  Result<> write(const Path& path, const Item& item) {
    if (auto made = make_folder(path.parent_path()); !made) return made;
    std::error_code error;
    if (fs::exists(fs::symlink_status(path, error)))
      return fail({path.string()}, "something else has written here meanwhile", "name another folder");
    made_.push_back(path);
    error.clear();
    if (item.source.empty()) {
      if (auto written = write_bytes(path, item.text); !written) return written;
    } else {
      fs::copy_file(item.source, path, error);
    }
    // Whoever it is given to must be able to read it, whatever the original's permissions.
    if (!error) fs::permissions(path, fs::perms{item.mode == Mode::Program ? 0755U : 0644U}, error);
    if (!error) bytes_ += fs::file_size(path, error);
    if (!error) return {};
    return fail({(item.source.empty() ? path : item.source).string()},
                fmt::format("cannot copy it to {}: {}", path.string(), lower_case(error.message())),
                "check the permissions and the free space");
  }

  std::uintmax_t keep() {
    made_.clear();
    return bytes_;
  }

 private:
  Result<> make_folder(const Path& folder) {
    std::error_code error;
    if (folder.empty() || fs::is_directory(folder, error)) return {};
    if (auto made = make_folder(folder.parent_path()); !made) return made;
    if (fs::create_directory(folder, error)) made_.push_back(folder);
    if (!error) return {};
    return fail({folder.string()}, "cannot make the folder: " + lower_case(error.message()),
                "check the path, its permissions and the free space");
  }

  std::vector<Path> made_;
  std::uintmax_t bytes_ = 0;
};

Result<> Parcel::check_free(const Path& folder) {
  std::error_code ignored;
  const bool exists = fs::exists(fs::symlink_status(folder, ignored));
  if (!exists || (fs::is_directory(folder, ignored) && fs::is_empty(folder, ignored))) return {};
  return fail({folder.string()}, "there is something here already", "name a new or empty folder");
}

Result<std::uintmax_t> Parcel::write(const Path& folder, const std::function<Result<>()>& approve) const {
  Writer writer;
  for (const auto& [place, item] : items_) {
    if (const auto written = writer.write(folder / place, item); !written) return fail(written.error());
  }
  return approve().map([&] { return writer.keep(); });
}

}  // namespace gambol::cli
