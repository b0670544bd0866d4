#include "pack_licences.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "gambol/core/process.hpp"
#include "gambol/runtime/game.hpp"

namespace gambol::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view licence_preface =
    R"(bin/gambol and share/gambol/stock are Gambol, which is under the licence in gambol.txt.
The game in share/gambol/games is its author's, under the terms that they give.

Where a licence refers to /usr/share/common-licenses, the text is in common/.
The libraries in lib/ are unchanged, and may be replaced with other builds.
)";

/// The names by which dpkg may know a file. /lib is a link to /usr/lib, and packages use either.
std::vector<std::string> dpkg_names(const Path& file) {
  std::error_code ignored;
  const std::string real = fs::canonical(file, ignored).string();
  if (real.starts_with("/usr/lib/")) return {real, real.substr(4)};
  return {real};
}

/// A name as a pattern for dpkg-query. Variable fonts have brackets in theirs.
std::string dpkg_pattern(std::string_view name) {
  std::string pattern;
  for (const char letter : name) {
    if (std::string_view{"*?[\\"}.find(letter) != std::string_view::npos) pattern += '\\';
    pattern += letter;
  }
  return pattern;
}

/// Each line of a command's output, split at its first ": ".
std::vector<std::pair<std::string, std::string>> ask_dpkg(const std::vector<std::string>& command) {
  std::vector<std::pair<std::string, std::string>> pairs;
  std::istringstream lines{output_of(command)};
  for (std::string line; std::getline(lines, line);) {
    if (const std::size_t split = line.find(": "); split != std::string::npos)
      pairs.emplace_back(line.substr(0, split), line.substr(split + 2));
  }
  return pairs;
}

/// The places of the files that came from each Debian package.
std::map<std::string, std::vector<Path>> places_by_package(const Parcel::Sources& borrowed) {
  std::map<std::string, Path> places;
  std::vector<std::string> command{"dpkg-query", "--search"};
  for (const auto& [place, source] : borrowed) {
    for (const std::string& name : dpkg_names(source)) {
      places[name] = place;
      command.push_back(dpkg_pattern(name));
    }
  }
  std::map<std::string, std::vector<Path>> packages;
  for (const auto& [owner, name] : ask_dpkg(command)) {  // "libfmt9:amd64: /usr/lib/..."
    if (places.contains(name)) packages[owner.substr(0, owner.find_first_of(":,"))].push_back(places[name]);
  }
  return packages;
}

/// As `apt-get source` takes them, by the name of the binary package.
std::map<std::string, std::string> source_packages() {
  const auto pairs =
      ask_dpkg({"dpkg-query", "--show", "--showformat", "${Package}: ${source:Package}=${source:Version}\n"});
  return {pairs.begin(), pairs.end()};
}

/// With the texts that it refers to: Debian keeps the commonest licences in one place.
bool add_licence(const std::string& name, const Path& source, Parcel& parcel) {
  const auto text = read_bytes(source);
  if (!text) return false;
  parcel.add_text("licences/" + name, *text);
  std::error_code ignored;
  for (const auto& common : fs::directory_iterator{"/usr/share/common-licenses", ignored}) {
    if (text->find(common.path().string()) != std::string::npos)
      parcel.add_copy("licences/common" / common.path().filename(), common.path());
  }
  return true;
}

}  // namespace

Result<> add_licences(const Parcel::Sources& borrowed, Parcel& parcel, Report& report) {
  const Path own = runtime::content_root() / "licences";
  if (const auto readable = read_bytes(own / "gambol.txt"); !readable)
    return fail(readable.error().where, readable.error().cause, "install Gambol again");
  std::set<std::string> compiled_in;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator{own, ignored}) {
    const std::string name = entry.path().filename().string();
    if (add_licence(name, entry.path(), parcel) && name != "gambol.txt") compiled_in.insert(name);
  }
  std::string index =
      fmt::format("{}\nCompiled into bin/gambol\n  Licences: {}\n", licence_preface, fmt::join(compiled_in, ", "));

  Parcel::Sources unlicensed = borrowed;
  std::map<std::string, std::string> sources = source_packages();
  for (const auto& [package, places] : places_by_package(borrowed)) {
    if (!add_licence(package + ".txt", Path{"/usr/share/doc"} / package / "copyright", parcel)) continue;
    for (const Path& place : places) {
      index += "\n" + place.string();
      unlicensed.erase(place);
    }
    index += fmt::format("\n  Licence: {}.txt\n  Source, on Debian: apt-get source {}\n", package, sources[package]);
  }
  for (const auto& [place, source] : unlicensed) {
    report.warning({{source.string()},
                    fmt::format("the pack carries this as {}, but no Debian package gives its licence", place.string()),
                    "check that you may pass it on, and add its licence to licences/"});
  }
  parcel.add_text("licences/README.txt", index);
  return {};
}

}  // namespace gambol::cli
