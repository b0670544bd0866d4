#include "render/picture.hpp"

namespace gambol::test {
namespace {

const std::string post_in_the_sun = "[[box]]\nsize_m = [1, 2, 1]\n[sun]\nyaw_deg = 90\nelevation_deg = 45\n";
/// Shines straight down from 4 m.
const std::string spot_above =
    "[[light]]\nposition = [0, 4, 0]\npitch_deg = -90\ncone_deg = 60\nintensity = 4\nrange_m = 9\n";

TEST_P(PictureAt, HasTheSunsShadowWhereItShouldFall) {
  take_level(post_in_the_sun);
  EXPECT_LT(at({-1.6f, 0, 0.3f}).g, at({1.6f, 0, 0.3f}).g - 40);
  settings.sun_shadow_maps = 0;
  retake();
  EXPECT_NEAR(at({-1.6f, 0, 0.3f}).g, at({1.6f, 0, 0.3f}).g, 5);
}

TEST_F(Picture, SoftensTheEdgesOfShadows) {
  view = {.pivot = {-1.6f, 0, -0.5f}, .pitch_rad = -1.5f, .distance_m = 0.7f};
  const auto half_lit_pixels = [&](bool fine) {
    settings.fine = fine;
    take_level(post_in_the_sun);
    const float shaded = pixel({side / 2, 4}).g;
    const float lit = pixel({side / 2, side - 4}).g;
    EXPECT_GT(lit, shaded + 40);
    return count([&](const Vec3& color) { return color.g > shaded + 8 && color.g < lit - 8; });
  };
  EXPECT_GT(half_lit_pixels(true), 3 * half_lit_pixels(false));
}

TEST_F(Picture, HasTheShadowOfWhatIsOutOfView) {
  take_level("[[box]]\nposition = [11, 10, 0]\nsize_m = 2\n[sun]\nyaw_deg = 90\nelevation_deg = 45");
  EXPECT_LT(at({0.3f, 0, 0.3f}).g, at({0.3f, 0, 2.5f}).g - 40);
  EXPECT_EQ(statistics().copies, 1) << "only the floor";
}

TEST_F(Picture, HasFarShadowsWithMoreMaps) {
  settings = high();
  view = {.pivot = {0, 12, 0}, .pitch_rad = -0.2f, .fov_rad = 0.5f};
  const std::string far_post =
      "[[box]]\nposition = [0, 0, 60]\nsize_m = [60, 0.1, 40]\n[[box]]\nposition = [0, 0, 60]\n"
      "size_m = [1, 8, 16]\n[sun]\nyaw_deg = 90\nelevation_deg = 45";
  take_level(far_post);
  EXPECT_LT(at({-4.5f, 0, 60}).g, at({4.5f, 0, 60}).g - 25);
  settings.sun_shadow_maps = 1;
  retake();
  EXPECT_NEAR(at({-4.5f, 0, 60}).g, at({4.5f, 0, 60}).g, 8);
}

TEST_P(PictureAt, LightsTheShadeWithTheSkysColour) {
  const std::string red_sky = "[sun]\nintensity = 0\n[sky]\nzenith = '#ff0000'\nhorizon = '#ff0000'\nambient = ";
  take_level(red_sky + "0.8");
  EXPECT_GT(at({0.5f, 0, 0.5f}).r, 120);
  EXPECT_TRUE(is_red({0.5f, 0, 0.5f}));
  take_level(red_sky + "0");
  EXPECT_LT(at({0.5f, 0, 0.5f}).r, 60) << "only the haze";
}

TEST_F(Picture, HasASkyWithASunCloudsAndStars) {
  view = {.pivot = {0, 1, 0}, .pitch_rad = 0.7f, .fov_rad = 1.35f};
  const std::string sky = "[sky]\nzenith = '#000080'\nhorizon = '#008000'\n";
  const auto pale_pixels = [&] { return count([](const Vec3& color) { return color.r > 110; }); };
  take_level("[sun]\nyaw_deg = 0\nelevation_deg = 40\n" + sky + "clouds = 0");
  EXPECT_GT(pixel({10, 10}).b, pixel({10, 10}).g + 30);
  EXPECT_GT(pixel({10, side - 3}).g, pixel({10, side - 3}).b + 30);
  EXPECT_GT(pixel({side / 2, side / 2}).r, 240);

  const std::string sun_behind = "[sun]\nyaw_deg = 180\nelevation_deg = 5\n" + sky;
  take_level(sun_behind + "clouds = 0");
  EXPECT_EQ(pale_pixels(), 0);
  take_level(sun_behind + "clouds = 0.6");
  EXPECT_GT(pale_pixels(), side * side / 5);
  take_level(sun_behind + "clouds = 0\nstars = 1");
  EXPECT_GT(pale_pixels(), 10);
}

TEST_P(PictureAt, HasALampsColourNearItOnly) {
  take_level("[sun]\nintensity = 0\n[[light]]\nposition = [2, 0.5, 0]\ncolor = '#ff0000'\nintensity = 3\nrange_m = 2");
  EXPECT_GT(at({2.2f, 0, 0.3f}).r, at({-2.2f, 0, 0.3f}).r + 60);
  EXPECT_NEAR(at({2.2f, 0, 0.3f}).g, at({-2.2f, 0, 0.3f}).g, 12);
}

TEST_F(Picture, HasAHundredLampsAtOnce) {
  settings.lights = high().lights;
  view = {.pitch_rad = -1.4f, .distance_m = 12.0f};
  const auto place = [](int i) { return Vec3{i % 10, 0, i / 10} - Vec3{4.5f, 0, 4.5f}; };
  std::string lamps;
  for (int i = 0; i < 100; ++i) {
    lamps += "[[light]]\nposition = [" + std::to_string(place(i).x) + ", 0.1, " + std::to_string(place(i).z) +
             "]\nrange_m = 0.45\nintensity = 3\ncolor = '" + (i % 3 == 0 ? "#ff0000'\n" : "#00ff00'\n");
  }
  take_level(lamps + dark);
  for (int i = 0; i < 100; ++i) EXPECT_TRUE(i % 3 == 0 ? is_red(place(i)) : is_green(place(i))) << i;
  settings.lights = 16;
  retake();
  EXPECT_FALSE(is_red(place(0)));
  EXPECT_TRUE(is_green(place(44))) << "the nearest are kept";
}

TEST_F(Picture, HasALampThatMovesWithItsEntityAndFollowsItsFields) {
  take_level(std::string{"[[light]]\nname = 'lamp'\nposition = [2, 0.5, 0]\nrange_m = 2\nintensity = 3\n"
                         "platform = { path_m = [[-4, 0, 0]], speed_mps = 8, wait_s = 0 }\n"} +
             dark);
  EXPECT_GT(at({2.2f, 0, 0.3f}).g, 100);
  step(*session, 30);
  session->world().get<effects::Light>(session->world().find("lamp"))->shine.color = {{1, 0, 0}};
  take();
  EXPECT_LT(at({2.2f, 0, 0.3f}).r, 5);
  EXPECT_TRUE(is_red({-2.2f, 0, 0.3f}));
}

TEST_P(PictureAt, HasASpotsConeAndShadow) {
  const std::string shelf = "[[box]]\nposition = [0.5, 2, 0]\nsize_m = [0.5, 0.1, 1]\n";
  take_level(shelf + spot_above + dark);
  EXPECT_GT(at({-1.1f, 0, 0.3f}).g, 100);
  EXPECT_LT(at({-2.7f, 0, 0.3f}).g, 20) << "outside the cone";
  EXPECT_LT(at({1.1f, 0, 0.3f}).g, 20) << "under the shelf";
  take_level(shelf + spot_above + "shadows = false\n" + dark);
  EXPECT_GT(at({1.1f, 0, 0.3f}).g, 100);
}

TEST_P(PictureAt, ShowsABeamInTheAirButNotThroughAWall) {
  view.pitch_rad = 0.0f;
  const Vec3 in_beam{0, 2.5f, 0};
  take_level(spot_above + dark);
  EXPECT_LT(at(in_beam).g, 10);
  take_level(spot_above + "beam = 1\n" + dark);
  EXPECT_GT(at(in_beam).g, 40);
  EXPECT_LT(at({1.6f, 2.5f, 0}).g, 10);
  take_level("[[box]]\nposition = [0, 0, -3.5]\nsize_m = [3, 4, 0.1]\n" + spot_above + "beam = 1\n" + dark);
  EXPECT_LT(at(in_beam).g, 10);
}

TEST_P(PictureAt, HasFogThatThickensExponentially) {
  view.pitch_rad = 0.0f;
  // On the picture's left, middle and right, at 8, 16 and 24 m from the eye.
  const std::array<Vec3, 3> places{{{2, 1, 1.75f}, {0, 1, 10}, {-6, 1, 17.25f}}};
  std::string boards;
  for (const Vec3& place : places) {
    boards += "[[box]]\nposition = [" + std::to_string(place.x) + ", 0, " + std::to_string(place.z) +
              "]\nsize_m = [1.5, 2, 0.01]\ncolor = [0.6, 0.6, 0.6]\nmaterial.unlit = true\n";
  }
  take_level(boards + dark + "[fog]\ndensity_per_m = 0.1");
  for (int i = 0; i < 3; ++i) {
    const float expected = 0.6f * std::exp(-0.8f * static_cast<float>(i + 1));
    EXPECT_NEAR(at(places[i]).g, 255 * (1.055f * std::pow(expected, 1 / 2.4f) - 0.055f), 4) << i;
  }
}

TEST_F(Picture, BloomsRoundWhatIsVeryBright) {
  settings = high();
  take_level(std::string{"[[box]]\nposition = [0, 1, 0]\nsize_m = 0.6\ncolor = '#ffffff'\nmaterial.glow = 8\n"} + dark);
  EXPECT_GT(at({0.6f, 1.3f, 0}).g, 50);
  settings.bloom = false;
  retake();
  EXPECT_LT(at({0.6f, 1.3f, 0}).g, 5);
}

TEST_P(PictureAt, KeepsBrightTonesApartByToneMapping) {
  const std::string board = "size_m = [1, 2, 0.1]\ncolor = '#ffffff'\nmaterial.glow = ";
  settings.bloom = false;
  take_level("[[box]]\nposition = [0.5, 0, 0]\n" + board + "1.05\n[[box]]\nposition = [-0.5, 0, 0]\n" + board +
             "1.6\n" + dark);
  EXPECT_LT(at(left).g, at(right).g - 3);
  settings.tone_mapping = false;
  retake();
  EXPECT_EQ(at(left).g, at(right).g);
}

TEST_F(Picture, SmoothsEdges) {
  const auto grey_pixels = [&] { return count([](const Vec3& color) { return color.g > 30 && color.g < 210; }); };
  take_level(std::string{"[[box]]\nsize_m = 2\nroll_deg = 20\ncolor = '#ffffff'\nmaterial.unlit = true\n"} + dark);
  EXPECT_EQ(grey_pixels(), 0);
  settings.samples = high().samples;
  retake();
  EXPECT_GT(grey_pixels(), 60);
}

TEST_F(Picture, DarkensCorners) {
  settings = high();
  take_level("[[box]]\nsize_m = [6, 2, 1]\nmaterial = {}\n[sun]\nintensity = 0");
  const Vec3 corner{0.5f, 0.1f, -0.5f};
  const Vec3 open_wall{0.5f, 1.6f, -0.5f};
  EXPECT_LT(at(corner).g, at(open_wall).g - 10);
  settings.ambient_occlusion = false;
  retake();
  EXPECT_NEAR(at(corner).g, at(open_wall).g, 3);
}

}  // namespace
}  // namespace gambol::test
