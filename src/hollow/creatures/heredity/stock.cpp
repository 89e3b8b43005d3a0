#include "hollow/creatures/heredity/stock.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>
#include <ranges>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/core/words.hpp"
#include "hollow/creatures/heredity/body.hpp"
#include "hollow/creatures/heredity/traits.hpp"

namespace hollow {
namespace {

std::vector<std::int8_t> weights_in(std::string_view digits, const Kind& kind, int links) {
  if (digits.size() != 2 * static_cast<std::size_t>(kind.neurons * links)) {
    throw InputError(std::format("it has the weights of {:g} neurons, but kinds.{}.neurons is {}",
                                 static_cast<double>(digits.size()) / (2 * links), kind.name,
                                 kind.neurons));
  }
  std::vector<std::int8_t> weights;
  for (; !digits.empty(); digits.remove_prefix(2)) {
    std::uint8_t byte = 0;
    if (std::from_chars(&digits.front(), &digits[1] + 1, byte, 16).ptr != &digits[1] + 1)
      throw InputError("its weights must be hexadecimal");
    weights.push_back(static_cast<std::int8_t>(byte));
  }
  return weights;
}

/// Enters one NAME=VALUE. What is declared but the kind lacks is left behind.
void take_part(std::string_view part, const Kind& kind, const Anatomy& anatomy, Creature& founder,
               std::span<std::int8_t> listed) {
  const std::size_t equals = part.find('=');
  const std::string_view name = part.substr(0, equals);
  if (equals == std::string_view::npos ||
      !std::ranges::contains(creature_declarations(), name.substr(0, name.find('.')),
                             &Declaration::name)) {
    throw InputError(
        std::format("\"{}\" is not a trait, sense or action with a value", name.substr(0, 64)));
  }
  const std::string_view text = part.substr(equals + 1);
  for (const Anatomy::Trait& trait : anatomy.traits) {
    if (trait.declared->name != name) continue;
    double value = -1;
    const char* const last = std::to_address(text.end());
    if (fast_float::from_chars(std::to_address(text.begin()), last, value).ptr != last ||
        !(value >= 0) || value > trait.declared->most)
      throw InputError(
          std::format("its {} must be from 0 to {}", name, number_text(trait.declared->most)));
    founder.declared[trait.column] = held_value(*trait.declared, value * kTraitParts);
  }
  const std::vector<Link>& links = anatomy.wiring.links;
  const auto link = std::ranges::find(links, name, &Link::name);
  if (link == links.end()) return;
  for (auto place = link - links.begin(); const std::int8_t weight : weights_in(text, kind, 1)) {
    listed[place] = weight;
    place += std::ssize(links);
  }
}

/// `founder` has its kind and that kind's traits so far.
Creature founder_in(std::string_view word, const Kind& kind, const Anatomy& anatomy,
                    const Rewiring& from_usual, Creature founder) {
  const auto number = [&](std::string_view name, int least, int most) {
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    word.remove_prefix(end - word.data());
    if (error != std::errc{} || !word.starts_with(',') || value < least || value > most) {
      throw InputError(std::format("its {} must be a whole number from {} to {}, and then a comma",
                                   name, least, most));
    }
    word.remove_prefix(1);
    return value;
  };
  constexpr int kMost = 100'000'000;
  founder.mass = Energy::of(number("mass", 1, kMost) / 1000.0);
  founder.top_speed = (number("top speed", 0, 1000) * (1 << kSpeedBits) + 500) / 1000;
  founder.breeds_at = Energy::of(number("store at which to breed", 0, kMost) / 1000.0);
  founder.gift = Energy::of(number("gift", 1, kMost) / 1000.0);
  founder.sight = static_cast<std::uint8_t>(number("sight", 1, kLongestSight));
  founder.hue = static_cast<std::uint8_t>(number("hue", 0, 255));

  const std::string_view usual = word.substr(0, word.find(','));
  std::vector<std::int8_t> listed = from_usual(weights_in(usual, kind, brain::kUsualLinks));
  for (const std::string_view part : words_in(word.substr(usual.size()), ","))
    take_part(part, kind, anatomy, founder, listed);
  founder.genome = genome_from_list(anatomy.wiring, listed);
  return founder;
}

/// The row that `genomes_row` spells, which differs from `kind` only in its traits.
Kind row_of_genomes(const Kind& kind) {
  std::vector<double> numbers;
  for (const auto part : std::views::split(kind.genomes_row, ',')) {
    const char* const first =
        std::to_address(std::ranges::find_if(part, [](char letter) { return letter != ' '; }));
    const char* const last = std::to_address(part.end());
    double& number = numbers.emplace_back(-1);
    if (fast_float::from_chars(first, last, number).ptr != last) number = -1;
  }
  if (numbers.size() != 5 ||
      !std::ranges::all_of(numbers, [](double one) { return one >= 0 && one <= kMostGrams; }) ||
      numbers[4] < 1 || numbers[4] != round_down(numbers[4])) {
    throw InputError(std::format(
        R"(kinds.{}.genomes_row must be a mass, top_speed, breeds_at, gift and sight, as in "{}")",
        kind.name, genomes_row_of(kind)));
  }
  return {.mass = numbers[0],
          .sight = static_cast<int>(numbers[4]),
          .top_speed = numbers[1],
          .store = kind.store,
          .maturity = kind.maturity,
          .breeds_at = numbers[2],
          .gift = numbers[3],
          .lifespan = kind.lifespan};
}

}  // namespace

std::string genomes_row_of(const Kind& row) {
  return joined(
      std::array<double, 5>{row.mass, row.top_speed, row.breeds_at, row.gift, 1.0 * row.sight} |
      std::views::transform(number_text));
}

void pin_genomes_row(Kind& kind, std::string row) {
  if (kind.has_genomes() && kind.genomes_row.empty()) kind.genomes_row = std::move(row);
}

std::string stock_text(const Creature& creature, const Anatomy& anatomy) {
  const auto thousandths = [](double value) { return std::llround(1000 * value); };
  std::string text = std::format("{},{},{},{},{},{},", thousandths(creature.mass.units()),
                                 thousandths(creature.top_speed / double{1 << kSpeedBits}),
                                 thousandths(creature.breeds_at.units()),
                                 thousandths(creature.gift.units()), creature.sight, creature.hue);
  const auto add = [&](std::int8_t weight) {
    text += std::format("{:02x}", static_cast<std::uint8_t>(weight));
  };
  const Wiring& wiring = anatomy.wiring;
  std::vector<std::int8_t> listed(wiring.listed());
  list_by_neuron(wiring, creature.genome.get(), listed);
  std::ranges::for_each(Rewiring(wiring.names(), brain::usual_links())(listed), add);
  for (const Anatomy::Trait& trait : anatomy.traits)
    text += std::format(",{}={:.6f}", trait.declared->name,
                        creature.declared[trait.column] / kTraitParts);
  for (const Link& link : wiring.links) {
    if (link.usual >= 0) continue;
    text += std::format(",{}=", link.name());
    for (int neuron = 0; neuron < wiring.neurons; ++neuron)
      add(creature.genome[wiring.place_of(neuron, link)]);
  }
  return text + '\n';
}

Creature stock_creature(std::string_view word, const Kind& kind, const Schema& schema, int row) {
  const Anatomy& anatomy = schema.anatomies[row];
  Creature plain{.kind = static_cast<std::uint8_t>(row)};
  found_traits(schema, plain);
  return founder_in(word, kind, anatomy, Rewiring(brain::usual_links(), anatomy.wiring.names()),
                    plain);
}

std::vector<Creature> stock_of(const Kind& kind, const Schema& schema, int row) {
  std::vector<Creature> stock;
  if (kind.genomes.empty() && kind.genomes_row.empty()) return stock;
  for (const std::string_view word : words_in(kind.genomes, " \t\r\n")) {
    stock.push_back(
        at_place(std::format("kinds.{}.genomes, genome {}", kind.name, stock.size() + 1),
                 [&] { return stock_creature(word, kind, schema, row); }));
  }
  if (kind.genomes_row.empty()) return stock;
  const Kind unscaled = row_of_genomes(kind);
  for (Creature& founder : stock) refit(unscaled, kind, founder);
  return stock;
}

}  // namespace hollow
