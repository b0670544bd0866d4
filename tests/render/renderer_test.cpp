#include "render/picture.hpp"

namespace gambol::test {
namespace {

std::string in_a_row(int count, const std::string& entry, float z) {
  std::string entries;
  for (int i = 0; i < count; ++i)
    entries += entry + "\nposition = [" + std::to_string(i - count / 2) + ", 0, " + std::to_string(z) + "]\n";
  return entries;
}

TEST_P(PictureAt, DrawsAMeadowInOneDraw) {
  take_level("");
  const render::Image bare = image;
  take_level("[[prop]]\nprefab = 'grass'\nscatter = { count = 2000, size_m = [6, 1, 6] }");
  EXPECT_GT(changes_from(bare), side * side / 5);
  EXPECT_GT(statistics().copies, 1000);
  EXPECT_EQ(statistics().draws, 2);
}

TEST_F(Picture, SwaysFoliageInTheWind) {
  for (const int wind_mps : {0, 8}) {
    take({{"levels/main.toml", "wind_mps = " + std::to_string(wind_mps) + "\n" + flat_level +
                                   "[[prop]]\nprefab = 'bush'\nmodel.scale = 2\n"}});
    const render::Image before = image;
    step(*session, 50);
    take();
    EXPECT_EQ(changes_from(before) > 50, wind_mps > 0) << changes_from(before);
  }
}

TEST_F(Picture, DrawsACrowdInOneDrawEachInItsOwnPose) {
  take_level(in_a_row(5, "[[prop]]\nprefab = 'character'\nmodel.color = [16, 0, 0]", 0), 1);
  EXPECT_EQ(statistics().draws, 2);
  EXPECT_EQ(statistics().copies, 6);
  EXPECT_TRUE(is_red({2, 1.2f, 0}));

  const auto last =
      std::ranges::max_element(frame.models, {}, [](const auto& model) { return model.transform.position.x; });
  std::vector<Mat4> lifted{last->pose.joints.begin(), last->pose.joints.end()};
  for (Mat4& joint : lifted) joint[3].y += 1.5f;
  last->pose.joints = lifted;
  retake();
  EXPECT_TRUE(is_red({2, 2.7f, 0}));
  EXPECT_FALSE(is_red({2, 1.2f, 0}));
  EXPECT_TRUE(is_red({1, 1.2f, 0}));
}

TEST_F(Picture, SharesEqualMeshesAndTexturesAndFreesThemWithTheirGame) {
  const std::string png = halves(0xFF0000FF, 0xFF0000FF).to_png();
  take(TestGame::with_level(in_a_row(3, "[[box]]\nsize_m = 0.5\nmaterial.texture = 'a.png'", 0) +
                                in_a_row(3, "[[box]]\nsize_m = 0.5\nmaterial.texture = 'b.png'", 2),
                            {{"a.png", png}, {"b.png", png}}));
  EXPECT_TRUE(is_red({1, 0.3f, 0}) && is_red({1, 0.3f, 2}));
  EXPECT_EQ(statistics().draws, 2);
  EXPECT_EQ(statistics().meshes, 2);
  EXPECT_EQ(statistics().textures, 1);
  take_level("");
  EXPECT_EQ(statistics().meshes, 1);
  EXPECT_EQ(statistics().textures, 0);
}

TEST_F(Picture, BlendsAFineTextureOfOddSizeInTheDistance) {
  render::Image stripes{37, 21};
  for (int i = 0; i < stripes.width * stripes.height; ++i) {
    const std::uint8_t red = i % stripes.width % 2 == 0 ? 255 : 0;
    stripes.pixels.insert(stripes.pixels.end(), {red, static_cast<std::uint8_t>(255 - red), 0, 255});
  }
  take(TestGame::with_level("[[box]]\nsize_m = 2\nmaterial = { texture = 'a.png', texture_m = 0.03, unlit = true }",
                            {{"a.png", stripes.to_png()}}));
  for (const float x : {-0.5f, -0.23f, 0.1f, 0.42f}) {
    EXPECT_NEAR(at({x, 1, -1}).r, 128, 30);
    EXPECT_NEAR(at({x, 1, -1}).g, 128, 30);
  }
}

TEST_F(Picture, LeavesOutWhatIsOutOfViewButNotWhatReachesIn) {
  take_level(in_a_row(9, "[[box]]\nlight.range_m = 1\nemitter.effect = 'glow'", -20) +
             "[[box]]\nposition = [30, 0, 0]\nsize_m = [56, 1, 1]\ncolor = '#ff0000'");
  EXPECT_EQ(statistics().copies, 2);
  EXPECT_EQ(statistics().lights, 0);
  EXPECT_EQ(statistics().sprites, 0);
  EXPECT_TRUE(is_red({2.5f, 1, 0}));
}

TEST_F(Picture, LooksMuchTheSameAtEachQuality) {
  take_level("[[prop]]\nprefab = 'crate'\n[[light]]\nposition = [2, 1, 0]\ncolor = '#ff8000'");
  for (const auto quality : {render::Quality::Medium, render::Quality::High}) {
    settings = low();
    retake();
    const render::Image at_low = image;
    settings = render::RenderSettings::for_quality(quality);
    retake();
    EXPECT_THAT(changes_from(at_low), AllOf(::testing::Gt(0), ::testing::Lt(side * side / 6)));
  }
}

TEST_F(Picture, CanBeOfAnySize) {
  take_level("");
  for (const auto& [width, height] : {std::pair{1, 1}, {3, 200}, {201, 7}}) {
    const render::Image odd = window->renderer().photograph(frame, width, height, high());
    ASSERT_EQ(std::ssize(odd.pixels), width * height * 4);
    EXPECT_GT(odd.pixels[odd.pixels.size() - 3], 100) << "the floor";
  }
}

TEST_F(Picture, OfOneModelHasItsHeadOnAClearBackground) {
  take_level("");
  const auto model = render::capture_model(session->world(), session->world().player()).value();
  image = window->renderer().portrait(model, render::portrait_view(model), side, side);
  const auto alpha_at = [&](int x, int y) { return image.pixels[static_cast<std::size_t>(y * side + x) * 4 + 3]; };
  EXPECT_EQ(alpha_at(2, 2), 0);
  EXPECT_EQ(alpha_at(side / 2, side / 2), 255);
  EXPECT_GT(count([](const Vec3& c) { return c.r > 180 && c.r > c.g + 15 && c.g > c.b + 10 && c.b > 80; }),
            side * side / 20)
      << "pixels of skin";
}

TEST(Projection, GivesPixelsFromTheTopLeftAndNothingBehindTheEye) {
  const camera::View view{.fov_rad = pi / 2};
  EXPECT_CLOSE(Vec3(render::project(view, {400, 200}, {1, 0.5f, 1}).value(), 0), Vec3(100, 50, 0), 0.01f);
  EXPECT_FALSE(render::project(view, {400, 200}, {0, 0, -1}));
}

}  // namespace
}  // namespace gambol::test
