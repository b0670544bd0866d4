#include <span>
#include <sstream>

#include <nlohmann/json.hpp>

#include "cli/pages.hpp"
#include "gambol/core/desktop.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

std::vector<std::string> split_at(const std::string& text, const std::string& mark) {
  std::vector<std::string> pieces;
  std::size_t start = 0;
  for (std::size_t end = 0; (end = text.find(mark, start)) != std::string::npos; start = end + mark.size())
    pieces.push_back(text.substr(start, end - start));
  pieces.push_back(text.substr(start));
  return pieces;
}

/// Whether `shown` is all of `printed`, where a line of three dots stands for any lines.
bool is_excerpt(const std::string& shown, const std::string& printed) {
  const std::vector<std::string> pieces = split_at(shown, "...\n");
  if (pieces.size() == 1) return shown == printed;
  std::size_t read = 0;
  for (const std::string& piece : pieces) {
    read = printed.find(piece, read);
    if (read == std::string::npos) return false;
    read += piece.size();
  }
  return printed.starts_with(pieces.front()) && printed.ends_with(pieces.back());
}

/// One side of a diff: the lines that do not have the other side's mark.
std::string side_of_diff(const std::string& diff, char other_mark) {
  std::string side;
  std::istringstream lines{diff};
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(other_mark)) side += line.substr(1) + "\n";
  }
  return side;
}

/// Does as the page says, box by box.
class Tutorial : public ::testing::Test {
 protected:
  Tutorial() { std::filesystem::create_symlink(program_path().parent_path() / "gambol", folder.path() / "gambol"); }

  void follow(const CodeBlock& block) {
    SCOPED_TRACE(block.first_line());
    if (block.language == "sh") {
      type(block.text);
    } else if (block.language == "text") {
      EXPECT_PRED2(is_excerpt, block.text, printed_);
    } else {
      edit(block);
    }
  }

  const Folder folder;

 private:
  /// There is no display, so `play` draws one picture, and a replay is not watched.
  void type(std::string commands) {
    const std::string watch = " --watch";
    if (const std::size_t at = commands.find(watch); at != std::string::npos) commands.erase(at, watch.size());
    // With a cache, the pictures share their shaders.
    const Output output = folder.shell("set -e; exec 2>&1; export XDG_CACHE_HOME=$PWD/.cache\n" + commands);
    EXPECT_EQ(output.status, commands.ends_with("# This fails.\n") ? 1 : 0) << output.out;
    printed_ = output.out;
  }

  /// Its first line is a comment: "Write", "Add to" or "Change", and a path.
  void edit(const CodeBlock& block) const {
    const std::vector<std::string> words = split_at(block.first_line(), " ");
    const std::string& path = words.back();
    if (words.at(1) == "Write") {
      folder.write({{path, block.text}});
    } else if (words.at(1) == "Add") {
      folder.write({{path, folder.read(path) + "\n" + block.text}});
    } else {
      ASSERT_EQ(words.at(1), "Change");
      const std::vector<std::string> around = split_at(folder.read(path), side_of_diff(block.other_lines(), '+'));
      ASSERT_EQ(around.size(), 2U) << "the lines to change must be there once";
      folder.write({{path, around[0] + side_of_diff(block.other_lines(), '-') + around[1]}});
    }
  }

  std::string printed_;
};

TEST_F(Tutorial, LeadsStepByStepToAGameThatIsWonAndHasNoDeadEnd) {
  const std::vector<std::string> steps = split_at(read_text(source_path("docs/tutorial.md")).value(), "\n## ");
  for (const std::string& step : std::span{steps}.subspan(1)) {
    SCOPED_TRACE(step.substr(0, step.find('\n')));
    for (const CodeBlock& block : code_blocks(step)) follow(block);
    const Output checked = folder.gambol("check orchard");
    ASSERT_EQ(checked.out, "0 errors, 0 warnings\n") << checked.err;
  }

  // The page's last `solve` succeeded, so there is no dead end. The replay holds only the walkthrough's input.
  EXPECT_EQ(folder.gambol("replay walkthrough.replay --json").json()["outcome"], "won");
}

}  // namespace
}  // namespace gambol::test
