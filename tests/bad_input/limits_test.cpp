#include <fmt/format.h>

#include "gambol/content/gltf.hpp"
#include "gambol/render/image.hpp"
#include "gambol/world/image_size.hpp"
#include "support/gltf_file.hpp"

namespace gambol::test {
namespace {

std::string refusal_of(const GltfFile& file) {
  const Folder folder{{{"model.glb", file.bytes()}}};
  const auto model = content::load_gltf(folder.path() / "model.glb");
  return model ? "" : model.error().message();
}

/// A few bytes that claim to be a square of that side.
std::string png_claiming(std::uint32_t side) {
  std::string png = render::Image{1, 1, {0, 0, 0, 255}}.to_png();
  for (const std::size_t at : {16, 20}) {
    for (std::size_t byte = 0; byte < 4; ++byte) png[at + byte] = static_cast<char>(side >> 8 * (3 - byte));
  }
  return png;
}

GltfFile model_with_images(std::uint32_t side, int count) {
  GltfFile file;
  const int view = file.add_view(png_claiming(side));
  for (int i = 0; i < count; ++i) file.json["images"].push_back({{"bufferView", view}, {"mimeType", "image/png"}});
  return file;
}

TEST(Limits, OnAFilesSizeAreMetBeforeItIsRead) {
  const TestGame game{{{"prefabs/huge.toml", ""}, {"prefabs/thing.toml", "model.file = 'huge.glb'"}, {"huge.glb", ""}}};
  std::filesystem::resize_file(game.path() / "prefabs/huge.toml", max_text_bytes + 1);
  std::filesystem::resize_file(game.path() / "huge.glb", std::uintmax_t{1} << 36U);
  EXPECT_THAT(game.errors(), ElementsAre(HasSubstr("huge.toml: the file is larger than 64 MiB; "),
                                         HasSubstr("huge.glb: the file is larger than 1024 MiB; ")));
}

TEST(Limits, OnNestingHoldInEveryKindOfFile) {
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  const auto with_state = [](const std::string& value) {
    return TestGame{
        {{"prefabs/deep.toml", "\n[script]\nfile = 'a.lua'\nstate.deep = " + value}, {"a.lua", "return {}"}}}
        .errors();
  };
  EXPECT_THAT(with_state(nested(20)), IsEmpty());
  EXPECT_THAT(with_state(nested(60)), ElementsAre(HasSubstr("deep.toml:4: this is nested too deeply; ")));
  EXPECT_THAT(with_state(nested(1'000'000)), ElementsAre(HasSubstr("deep.toml:4: ")));

  std::string dotted = "a";
  for (int part = 0; part < 100'000; ++part) dotted += ".a";
  EXPECT_THAT((TestGame{{{"game.toml", dotted + " = 1"}}}.errors()),
              ElementsAre(HasSubstr("game.toml:1: this is nested")));
  EXPECT_THAT((TestGame{{{"levels/main.gltf", nested(1'000'000)}}}.errors()),
              ElementsAre(HasSubstr("nested too deeply")));
  EXPECT_THAT(
      (TestGame{{{"game.toml", "script = 'a.lua'"}, {"a.lua", "return " + std::string(100'000, '{')}}}.errors()),
      ElementsAre(HasSubstr("a.lua")));
}

TEST(Limits, OnJointsAndNodesAreExact) {
  const auto skinned = [](int joints) {
    GltfFile file;
    for (int joint = 0; joint < joints; ++joint) {
      file.json["nodes"].push_back(Json::object({{"name", std::to_string(joint)}}));
      file.json["skins"][0]["joints"].push_back(joint);
    }
    return file;
  };
  EXPECT_EQ(refusal_of(skinned(4096)), "");
  EXPECT_THAT(refusal_of(skinned(4097)), HasSubstr("skin 0: it has more than 4096 joints; "));
  GltfFile crowded;
  crowded.json["nodes"] = std::vector<Json>(100'001, Json::object());
  EXPECT_THAT(refusal_of(crowded), HasSubstr("more than 100000 nodes; "));
}

TEST(Limits, StopASmallModelFromAskingForGigabytes) {
  EXPECT_EQ(refusal_of(model_with_images(16384, 1)), "");
  EXPECT_THAT(refusal_of(model_with_images(16385, 1)), HasSubstr("far too large; "));
  EXPECT_THAT(world::image_size(png_claiming(2000), 1025).error().message(),
              HasSubstr("2000 by 2000 pixels; make it no more than 1025"));
  EXPECT_EQ(refusal_of(model_with_images(4096, 64)), "");
  EXPECT_THAT(refusal_of(model_with_images(4096, 65)), HasSubstr("over 1024 megapixels in all; "));

  GltfFile zeros{R"({"accessors": [{"componentType": 5126, "count": 30000000, "type": "VEC3"}]})"};
  for (int i = 0; i < 1000; ++i) zeros.json["meshes"][0]["primitives"].push_back({{"attributes", {{"POSITION", 0}}}});
  EXPECT_THAT(refusal_of(zeros), HasSubstr("over 250 million numbers; "));
}

TEST(Limits, OnEntitiesHoldInALevelAndInPlay) {
  std::string markers;
  for (std::size_t i = 0; i < world::max_entities; ++i) markers += "[[marker]]\n";
  EXPECT_THAT(TestGame{TestGame::with_level(markers)}.errors(),
              testing::Contains(HasSubstr("more than 100000 entities; ")));

  const TestGame game{
      {{"game.toml", "script = 'a.lua'"},
       {"prefabs/mote.toml", ""},
       {"a.lua", "return { on_tick = function()\nfor _ = 1, 30000 do game.spawn('mote', vec(0, 0, 0)) end end }"}}};
  auto session = game.begin();
  step(session, 5);
  ASSERT_TRUE(session.world().failure());
  EXPECT_THAT(game.shorten(*session.world().failure()), HasSubstr("a.lua:2: the room already has 100000 entities; "));
}

TEST(Limits, OnErrorsKeepAReportReadable) {
  std::string keys;
  for (int i = 0; i < 5000; ++i) keys += fmt::format("key{} = 1\n", i);
  const std::vector<std::string> errors = TestGame{{{"game.toml", keys}}}.errors();
  ASSERT_EQ(errors.size(), 1001U);
  EXPECT_THAT(errors.back(), HasSubstr("there are more after the first 1000; "));
}

}  // namespace
}  // namespace gambol::test
