#include "hollow/creatures/heredity/stock.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>
#include <ranges>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/creatures/heredity/body.hpp"

namespace hollow {
namespace {

Creature founder_in(std::string_view word, const Kind& kind) {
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
  Creature founder;
  founder.mass = Energy::of(number("mass", 1, kMost) / 1000.0);
  founder.top_speed = (number("top speed", 0, 1000) * (1 << kSpeedBits) + 500) / 1000;
  founder.breeds_at = Energy::of(number("store at which to breed", 0, kMost) / 1000.0);
  founder.gift = Energy::of(number("gift", 1, kMost) / 1000.0);
  founder.sight = static_cast<std::uint8_t>(number("sight", 1, kLongestSight));
  founder.hue = static_cast<std::uint8_t>(number("hue", 0, 255));

  if (word.size() != 2 * static_cast<std::size_t>(kind.neurons * brain::kNeuronWeights)) {
    throw InputError(std::format("it has the weights of {:g} neurons, but kinds.{}.neurons is {}",
                                 static_cast<double>(word.size()) / (2 * brain::kNeuronWeights),
                                 kind.name, kind.neurons));
  }
  std::vector<std::int8_t> listed;
  for (; !word.empty(); word.remove_prefix(2)) {
    std::uint8_t byte = 0;
    if (std::from_chars(&word.front(), &word[1] + 1, byte, 16).ptr != &word[1] + 1)
      throw InputError("its weights must be hexadecimal");
    listed.push_back(static_cast<std::int8_t>(byte));
  }
  founder.genome = genome_from_list(listed);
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

std::string stock_text(const Creature& creature, const Kind& kind) {
  const auto thousandths = [](double value) { return std::llround(1000 * value); };
  std::string text = std::format("{},{},{},{},{},{},", thousandths(creature.mass.units()),
                                 thousandths(creature.top_speed / double{1 << kSpeedBits}),
                                 thousandths(creature.breeds_at.units()),
                                 thousandths(creature.gift.units()), creature.sight, creature.hue);
  std::vector<std::int8_t> listed(kind.neurons * brain::kNeuronWeights);
  list_by_neuron(creature.genome.get(), listed);
  for (const std::int8_t weight : listed)
    text += std::format("{:02x}", static_cast<std::uint8_t>(weight));
  return text + '\n';
}

std::vector<Creature> stock_of(const Kind& kind) {
  constexpr std::string_view kBlank = " \t\r\n";
  const std::string_view text = kind.genomes;
  std::vector<Creature> stock;
  for (std::size_t start = text.find_first_not_of(kBlank); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(kBlank, start);
    stock.push_back(
        at_place(std::format("kinds.{}.genomes, genome {}", kind.name, stock.size() + 1),
                 [&] { return founder_in(text.substr(start, end - start), kind); }));
    start = text.find_first_not_of(kBlank, end);
  }
  if (kind.genomes_row.empty()) return stock;
  const Kind unscaled = row_of_genomes(kind);
  for (Creature& founder : stock) refit(unscaled, kind, founder);
  return stock;
}

}  // namespace hollow
