#include "support/support.hpp"
#include "target.hpp"

namespace gambol::test {
namespace {

struct Ration {
  const char* target;
  int inputs;

  friend std::ostream& operator<<(std::ostream& out, const Ration& ration) { return out << ration.target; }
};

class SpoiltInput : public testing::TestWithParam<Ration> {};

// A fault ends the program. `gambol_fuzz` runs the same targets for longer, and under the sanitizers.
TEST_P(SpoiltInput, IsRefusedHelpfullyOrPlays) {
  const fuzz::Target& target = *fuzz::find_target(GetParam().target);
  const std::vector<std::string> seeds = target.seeds(fuzz::Effort::Quick);
  Random random{1};
  int accepted = 0;
  for (int round = 0; round < GetParam().inputs; ++round) {
    const std::string& seed = seeds[static_cast<std::size_t>(round) % seeds.size()];
    accepted += target.run(target.mutate(seed, random)) ? 1 : 0;
  }
  EXPECT_GT(accepted, 0) << "nothing got past the first checks, so what lies behind them went untried";
}

INSTANTIATE_TEST_SUITE_P(Fuzz, SpoiltInput,
                         testing::Values(Ration{"toml", 2000}, Ration{"archive", 20'000}, Ration{"sound", 3000},
                                         Ration{"model", 1000}, Ration{"model_in_game", 30}, Ration{"cues", 15},
                                         Ration{"tables", 15}, Ration{"save", 300}, Ration{"replay", 100},
                                         Ration{"script", 100}));

}  // namespace
}  // namespace gambol::test
