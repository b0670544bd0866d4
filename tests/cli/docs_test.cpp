#include <sstream>

#include "cli/pages.hpp"
#include "gambol/core/text.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

std::vector<std::string> doc_pages() {
  std::vector<std::string> pages{"README.md"};
  for (const auto& entry : std::filesystem::directory_iterator{source_path("docs")}) {
    if (entry.path().extension() == ".md") pages.push_back("docs/" + entry.path().filename().string());
  }
  std::erase(pages, "docs/tutorial.md");  // Its blocks build on each other, so it has a test of its own.
  std::ranges::sort(pages);
  return pages;
}

class DocPage : public ::testing::TestWithParam<std::string> {};

// A TOML, Lua or cue block starts with a comment that gives its path; together a page's blocks are laid over a new
// game. A C++ block starts with the path of the example that it quotes. Shell lines that start with ./gambol are run.
TEST_P(DocPage, HasCodeThatWorks) {
  const Folder folder;
  ASSERT_EQ(folder
                .shell("gambol new page && cp " + quote(source_path("stock/models/slim.glb")) + " hero.glb && cp " +
                       quote(source_path("stock/models/doorway.glb")) + " page/arch.glb")
                .status,
            0);
  std::string commands = "set -e; gambol check page; gambol test page\n";
  for (const auto& [language, text] : code_blocks(read_text(source_path(GetParam())).value())) {
    const std::string path = text.substr(text.find(' ') + 1, text.find('\n') - text.find(' ') - 1);
    if (language == "toml" || language == "lua" || language == "cue") folder.write({{"page/" + path, text}});
    if (language == "cpp") {
      EXPECT_THAT(read_text(source_path(path)).value_or(""), HasSubstr(text.substr(text.find('\n') + 1)));
    }
    std::istringstream lines{language == "sh" ? text : ""};
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with("./gambol") && !line.starts_with("./gambol selftest")) commands += line.substr(2) + "\n";
    }
  }
  const Output output = folder.shell(commands);
  EXPECT_EQ(output.status, 0) << output.err;
}

INSTANTIATE_TEST_SUITE_P(, DocPage, ::testing::ValuesIn(doc_pages()),
                         [](const auto& test) { return name_words(Path{test.param}.stem().string()).front(); });

TEST(Docs, NameEveryComponentKeyAndCall) {
  std::string manual;
  for (const std::string& page : doc_pages()) manual += read_text(source_path(page)).value();
  const auto mentions = [&](std::string_view name, const char* after) {
    return manual.find(std::string{name} + after) != std::string::npos;
  };
  const world::Registry registry = runtime::standard_registry();
  for (const auto& type : registry.components()) {
    EXPECT_TRUE(mentions(type.name, "`")) << type.name;
    const auto def = type.make_def();
    for (const std::string& key :
         keys_of(write_fields([&](FieldVisitor& visit) { type.visit_def(def.get(), visit); }).members()))
      EXPECT_TRUE(mentions(key, "`")) << type.name << "." << key;
  }
  for (const world::Call& call : registry.calls()) EXPECT_TRUE(mentions(call.name, "(")) << call.name;
}

}  // namespace
}  // namespace gambol::test
