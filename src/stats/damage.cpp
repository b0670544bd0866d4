#include "gambol/stats/damage.hpp"

namespace gambol::stats {
namespace {

std::vector<std::string> all_tags(const Damage& damage) {
  std::vector<std::string> tags = damage.tags;
  tags.push_back(damage.ability);
  return tags;
}

/// Multiplies by a stat, so that each of that stat's own causes can still be seen.
void scale_by(Explanation& total, const Explanation& stat) {
  float sum = 0.0f;
  std::string causes;
  for (const Step& step : stat.steps()) {
    if (step.operation == Operation::Multiply) break;
    sum = step.result;
    causes += (causes.empty() ? "" : " + ") + step.cause;
  }
  total.multiply(sum, std::move(causes));
  for (const Step& step : stat.steps()) {
    if (step.operation == Operation::Multiply) total.multiply(step.operand, step.cause);
  }
}

void subtract(Explanation& total, const Explanation& stat) {
  total.add(-stat.result(), stat.steps().size() == 1 ? stat.steps().front().cause : stat.text());
}

}  // namespace

Explanation explain_damage(const Damage& damage, const Sheet* attacker, const Sheet& victim) {
  const std::vector<std::string> tags = all_tags(damage);
  Explanation total{damage.amount, damage.ability};
  if (attacker != nullptr) scale_by(total, attacker->explain(damage_dealt, tags));
  for (const Damage::Factor& factor : damage.factors) total.multiply(factor.multiply, factor.cause);
  scale_by(total, victim.explain(damage_taken, tags));
  if (total.result() > 0.0f) subtract(total, victim.explain(armor, tags));
  total.at_least(0.0f, "");
  return total;
}

bool evades(const Damage& damage, const Sheet& victim) { return victim.value(damage_taken, all_tags(damage)) <= 0.0f; }

std::optional<Explanation> deal_damage(const Damage& damage, const Sheet* attacker, Sheet& victim) {
  if (victim.is_dead() || !victim.has_pool(health) || evades(damage, victim)) return std::nullopt;
  Explanation total = explain_damage(damage, attacker, victim);
  victim.change_pool(health, -total.result());
  return total;
}

}  // namespace gambol::stats
