#include "hollow/creatures/stock.hpp"

#include <charconv>
#include <cmath>
#include <format>

#include "hollow/core/error.hpp"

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

  std::vector<std::int8_t> stored(brain::weights_of(kind.neurons));
  if (word.size() != 2 * static_cast<std::size_t>(kind.neurons * brain::kNeuronWeights)) {
    throw InputError(std::format("it has the weights of {:g} neurons, but kinds.{}.neurons is {}",
                                 static_cast<double>(word.size()) / (2 * brain::kNeuronWeights),
                                 kind.name, kind.neurons));
  }
  for (int index = 0; !word.empty(); ++index, word.remove_prefix(2)) {
    std::uint8_t byte = 0;
    if (std::from_chars(word.data(), word.data() + 2, byte, 16).ptr != word.data() + 2)
      throw InputError("its weights must be hexadecimal");
    stored[brain::place_of(index / brain::kNeuronWeights, index % brain::kNeuronWeights)] =
        static_cast<std::int8_t>(byte);
  }
  founder.genome = genome_of(stored);
  return founder;
}

}  // namespace

std::string stock_text(const Creature& creature, const Kind& kind) {
  const auto thousandths = [](double value) { return std::llround(1000 * value); };
  std::string text = std::format("{},{},{},{},{},{},", thousandths(creature.mass.units()),
                                 thousandths(creature.top_speed / double{1 << kSpeedBits}),
                                 thousandths(creature.breeds_at.units()),
                                 thousandths(creature.gift.units()), creature.sight, creature.hue);
  for (int index = 0; index < kind.neurons * brain::kNeuronWeights; ++index) {
    text +=
        std::format("{:02x}", static_cast<std::uint8_t>(creature.genome[brain::place_of(
                                  index / brain::kNeuronWeights, index % brain::kNeuronWeights)]));
  }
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
  return stock;
}

}  // namespace hollow
