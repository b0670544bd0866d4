#include <cmath>
#include <set>
#include <thread>

#include "gambol/core/archive.hpp"
#include "gambol/core/one_field.hpp"
#include "support/allocations.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

struct Sample {
  float height_m = 1.0f;
  std::optional<Vec3> place;
  std::vector<std::string> names;
  NameMap<int> counts;
  Quat rotation = no_rotation;

  void visit_fields(FieldVisitor& visit) {
    visit("height_m", height_m, positive);
    visit("place", place);
    visit("names", names);
    visit("counts", counts);
    visit("rotation", rotation);
  }
};

std::uint64_t hash_of(const Sample& sample) {
  Hasher hasher;
  hasher.add(sample);
  return hasher.result();
}

TEST(Exact, AgreesWithTheStandardLibrary) {
  Random random{1};
  for (int i = 0; i < 20'000; ++i) {
    const double x = (random.unit() - 0.5) * 60;
    const double unit = random.unit() * 2 - 1;
    ASSERT_NEAR(exact::sin(x), std::sin(x), 1e-13);
    ASSERT_NEAR(exact::cos(x), std::cos(x), 1e-13);
    ASSERT_NEAR(exact::atan2(unit, x), std::atan2(unit, x), 1e-13);
    ASSERT_NEAR(exact::acos(unit), std::acos(unit), 1e-12);
    ASSERT_NEAR(exact::exp(x) / std::exp(x), 1.0, 1e-13);
    ASSERT_NEAR(exact::log(std::abs(x)), std::log(std::abs(x)), 1e-13);
    ASSERT_NEAR(exact::pow(std::abs(x), unit) / std::pow(std::abs(x), unit), 1.0, 1e-12);
  }
  EXPECT_EQ(exact::pow(-2.0, 3.0), -8.0);
}

TEST(Exact, GivesFloatsToTheirLastBit) {
  const auto is_near = [](float seen, double truth) {
    return std::abs(seen - truth) <= 7e-8 * std::abs(truth) + 1e-10;
  };
  Random random{2};
  for (int i = 0; i < 20'000; ++i) {
    const float x = random.between(-30.0f, 30.0f) * (i % 2 == 0 ? 1.0f : 0.01f);
    const float unit = random.between(-1.0f, 1.0f);
    const double wide = x;
    const std::array<std::pair<float, double>, 8> answers{
        {{exact::sin(x), std::sin(wide)},
         {exact::cos(x), std::cos(wide)},
         {exact::atan2(unit, x), std::atan2(double{unit}, wide)},
         {exact::asin(unit), std::asin(double{unit})},
         {exact::acos(unit), std::acos(double{unit})},
         {exact::exp(x), std::exp(wide)},
         {exact::log(std::abs(x)), std::log(std::abs(wide))},
         {exact::pow(std::abs(x), unit), std::pow(std::abs(wide), double{unit})}}};
    for (const auto& [seen, truth] : answers) ASSERT_TRUE(is_near(seen, truth)) << seen << " for " << truth;
  }
}

TEST(Exact, GivesFloatsForOddArgumentsToo) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  EXPECT_EQ(exact::atan2(0.0f, 0.0f), 0.0f);
  EXPECT_EQ(exact::atan2(0.0f, -1.0f), pi);
  EXPECT_EQ(exact::atan2(infinity, 1.0f), pi / 2);
  EXPECT_EQ(exact::exp(-1e9f), 0.0f);
  EXPECT_EQ(exact::log(0.0f), -infinity);
  EXPECT_EQ(exact::pow(0.0f, 0.72f), 0.0f);
  EXPECT_EQ(exact::pow(-2.0f, 3.0f), -8.0f);
  EXPECT_NEAR(exact::sin(1e5f), std::sin(1e5), 1e-7);
  EXPECT_TRUE(std::isnan(exact::sin(infinity)) && std::isnan(exact::acos(2.0f)));
}

TEST(Recycling, MakesTheSameEventsAgainWithNoAllocation) {
  std::vector<Value> events(300);
  const auto make_all = [&] {
    for (Value& event : events) event = Value::table({{"entity", Entity{1, 1}}, {"foot", "left"}, {"speed_mps", 1.5}});
    for (Value& event : events) event = {};
  };
  make_all();
  const std::size_t when_warm = allocations_made();
  make_all();
  EXPECT_EQ(allocations_made(), when_warm);
}

TEST(Recycling, LetsAValueOutliveTheThreadThatMadeIt) {
  Value made;
  std::thread{[&] { made = Value::table({{"kept", Value::table({{"count", 3}})}}); }}.join();
  made.set("more", 1);
  EXPECT_EQ(made["kept"]["count"], Value{3});
}

TEST(Fields, CanBeWrittenOneAtATime) {
  Sample sample{.counts = {{"height_m", 2}}};
  const FieldWalk walk = [&](FieldVisitor& visit) { visit.walk(sample); };
  EXPECT_EQ(write_field(walk, "counts"), Value::table({{"counts", to_value(sample)["counts"]}}));
  EXPECT_EQ(write_field(walk, "width_m"), Value::table());
}

TEST(Random, GivesEveryIntegerOfARangeAboutEqually) {
  Random random{7};
  std::map<std::int64_t, int> counts;
  for (int i = 0; i < 6000; ++i) ++counts[random.integer(-2, 3)];
  ASSERT_EQ(counts.size(), 6U);
  for (const auto& [number, count] : counts) EXPECT_NEAR(count, 1000, 120) << number;
  EXPECT_NE(Random(7, 0).bits(), Random(7, 1).bits());
}

TEST(Fields, ComeBackFromAnArchiveBitForBit) {
  const Sample sample{0.1f, Vec3{1e-7f, -3, 5e8f}, {"é", ""}, {{"a", -4}}, yaw_rotation(1.0f)};
  const auto value = unpack_archive({"test"}, pack_archive({"test"}, to_value(sample)), "file");
  Sample restored;
  ASSERT_TRUE(value && from_value(*value, restored));
  EXPECT_EQ(hash_of(restored), hash_of(sample));
  EXPECT_NE(hash_of(restored), hash_of(Sample{}));
}

TEST(Fields, HashTheBordersBetweenListItems) {
  EXPECT_NE(hash_of({.names = {"ab", "c"}}), hash_of({.names = {"a", "bc"}}));
}

TEST(Fields, ReportEveryFaultAndKeepTheOldValues) {
  Sample sample;
  Diagnostics diagnostics;
  EXPECT_FALSE(
      from_value(Value::table({{"height_m", -1}, {"place", "here"}, {"nmaes", Value::List{}}}), sample, diagnostics));
  std::vector<std::string> messages;
  for (const Error& error : diagnostics.errors()) messages.push_back(error.message());
  EXPECT_THAT(messages, ElementsAre(HasSubstr("height_m cannot be -1"), HasSubstr("place must be 3 numbers"),
                                    "unknown key 'nmaes'; did you mean 'names'?"));
  EXPECT_EQ(sample.height_m, 1.0f);
}

TEST(Archive, RefusesEveryDamagedByteAndEveryShortenedCopy) {
  const std::string whole = pack_archive({"save"}, to_value(Sample{.names = {"one", "two"}}));
  const auto original = unpack_archive({"save"}, whole, "file");
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string damaged = whole;
    damaged[at] = static_cast<char>(damaged[at] ^ 0x10);
    EXPECT_FALSE(unpack_archive({"save"}, damaged, "file")) << at;
    EXPECT_FALSE(unpack_archive({"save"}, whole.substr(0, at), "file")) << at;
  }
  EXPECT_TRUE(original);
}

TEST(Archive, NamesAnotherKindAndANewerVersion) {
  EXPECT_THAT(unpack_archive({"save"}, pack_archive({"replay"}, {}), "file").error().text(), HasSubstr("replay"));
  EXPECT_THAT(unpack_archive({"save", 1}, pack_archive({"save", 2}, {}), "file").error().text(), HasSubstr("newer"));
}

TEST(Files, ReadTextAsEditorsSaveIt) {
  const Folder folder{
      {{"bom", "\xEF\xBB\xBF\xC3\xA9"}, {"utf16", std::string{"\xFF\xFE\xE9\0", 4}}, {"Hero.toml", ""}}};
  EXPECT_EQ(read_text(folder.path() / "bom"), "é");
  EXPECT_EQ(read_text(folder.path() / "utf16"), "é");
  EXPECT_THAT(read_text(folder.path() / "hero.toml").error().fix, HasSubstr("Hero.toml"));
  EXPECT_FALSE(read_text(folder.path()));
}

TEST(Workers, CallEachIndexOnce) {
  Workers workers{3};
  std::vector<int> calls(10'000);
  workers.for_each(calls.size(), 16, [&](std::size_t i) { ++calls[i]; });
  EXPECT_EQ(std::ranges::count(calls, 1), 10'000);
}

}  // namespace
}  // namespace gambol::test
