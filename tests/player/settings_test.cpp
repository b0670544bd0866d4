#include "gambol/player/settings.hpp"

#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

class SettingsFile : public ::testing::Test {
 protected:
  player::Settings read(const std::string& text) {
    folder.write({{"settings.toml", text}});
    return player::read_settings(path, diagnostics = {});
  }

  Folder folder;
  Path path = folder.path() / "settings.toml";
  Diagnostics diagnostics;
  std::string stored = read_bytes(source_path("tests/player/settings_version_1.toml")).value();
};

TEST_F(SettingsFile, OfVersion1StillReadsAndIsWrittenAlike) {
  const player::Settings settings = read(stored);
  EXPECT_THAT(diagnostics.warnings(), IsEmpty());
  EXPECT_EQ(settings.quality, render::Quality::Medium);
  EXPECT_EQ(settings.language, "ja");
  EXPECT_EQ(settings.volumes.music, 0.25f);
  EXPECT_TRUE(settings.full_screen && settings.controls.invert_y);
  EXPECT_THAT(settings.bindings.at("Moth \"Hunt\"").at("jump"),
              ElementsAre(input::button_named("j"), input::button_named("pad_y")));
  ASSERT_TRUE(player::write_settings(path, settings));
  EXPECT_EQ(to_value(read(folder.read("settings.toml"))), to_value(settings));
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "settings.toml.bak"));
}

TEST_F(SettingsFile, KeepsWhatIsRightOfAnEditedOneAndACopyOfTheRest) {
  const std::string edited =
      "\xEF\xBB\xBFquality = 'ultra'\r\nshake = 0\r\ntext_size = 40\r\nvolumes.musik = 0\r\n"
      "[bindings.a]\r\njump = ['spcae']\r\nsprint = ['q']";
  const player::Settings settings = read(edited);
  EXPECT_EQ(settings.quality, std::nullopt);
  EXPECT_EQ(Vec2(settings.shake, settings.text_size), Vec2(0, 1));
  EXPECT_THAT(keys_of(settings.bindings.at("a")), ElementsAre("sprint"));
  ASSERT_EQ(diagnostics.warnings().size(), 4U);
  EXPECT_THAT(diagnostics.warnings()[0].text(),
              AllOf(HasSubstr("settings.toml:6:"), HasSubstr("did you mean 'space'?")));
  EXPECT_EQ(folder.read("settings.toml.bak"), edited);
}

TEST_F(SettingsFile, CutShortOrZeroedGivesUsableSettingsAndNoError) {
  for (std::size_t size = 0; size < stored.size(); size += 7) {
    EXPECT_THAT(read(stored.substr(0, size)).text_size, ::testing::AnyOf(1.0f, 1.2f, 1.25f));
    EXPECT_THAT(diagnostics.errors(), IsEmpty());
  }
  EXPECT_EQ(to_value(read(std::string(300, '\0'))), to_value(player::Settings{}));
  EXPECT_EQ(diagnostics.warnings().size(), 1U);
}

TEST_F(SettingsFile, FromANewerGambolIsUsedAsFarAsItIsKnown) {
  EXPECT_EQ(read("version = 2\nshake = 0.5").shake, 0.5f);
  EXPECT_THAT(diagnostics.warnings().at(0).cause, HasSubstr("newer"));
  EXPECT_THAT(folder.read("settings.toml.bak"), HasSubstr("version = 2"));
}

}  // namespace
}  // namespace gambol::test
