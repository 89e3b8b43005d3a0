#include "hollow/creatures/brain/wiring.hpp"

namespace hollow {

std::span<const std::string> brain::usual_links() {
  static const std::vector<std::string> kNames = [] {
    std::vector<std::string> names;
    for (int ray = 0; ray < kRays; ++ray) {
      for (const char* met : {"plant", "creature", "solid"})
        names.push_back(std::format("fan.{}.{}", ray, met));
    }
    for (const char* smell : {"moisture", "plants", "scent"}) {
      for (const std::string_view side : kSideNames)
        names.push_back(std::format("smell.{}.{}", smell, side));
    }
    names.append_range(std::array{"body.store", "body.speed", "body.rest", "body.whole_bite",
                                  "memory.0", "memory.1", "memory.2", "memory.3", "bias", "turn",
                                  "thrust", "bite", "breed", "remember.0", "remember.1",
                                  "remember.2", "remember.3"});
    return names;
  }();
  return kNames;
}

std::string Link::name() const {
  if (owner == nullptr) return brain::usual_links()[usual];
  return std::format("{}{}{}", owner->name, column.empty() ? "" : ".", column);
}

Wiring::Wiring(int size, std::span<const DeclaredSense* const> senses,
               std::span<const DeclaredAction* const> actions)
    : neurons(size),
      sees(std::ranges::contains(senses, "fan", &Declaration::name)),
      smells(std::ranges::contains(senses, "smell", &Declaration::name)) {
  using namespace brain;
  const auto add_row = [&](const Declaration* owner, std::string_view column, int usual) {
    links.push_back({owner, column, usual, block_weights, 1});
    block_weights += kBlock;
  };
  for (int input = 0; sees && input < kSmellInputs; ++input) add_row(nullptr, "", input);
  smell_offset = block_weights;
  for (int input = kSmellInputs; smells && input < kBodyInputs; ++input)
    add_row(nullptr, "", input);
  body_offset = block_weights;
  for (int input = kBodyInputs; input < kInputs; ++input) add_row(nullptr, "", input);
  for (int output = 0; output < kBlock; ++output)
    links.push_back({nullptr, "", kInputs + output, block_weights + output, kBlock});
  block_weights += kBlock * kBlock;

  for (const DeclaredSense* sense : senses) {
    for (const SenseColumn& column : sense->senses) add_row(sense, column.name, -1);
  }
  for (const DeclaredAction* action : actions) {
    if (action->member == nullptr) add_row(action, "", -1);
  }
}

const Link& Wiring::link_of(const Declaration& owner, std::string_view column) const {
  const auto found = std::ranges::find_if(
      links, [&](const Link& link) { return link.owner == &owner && link.column == column; });
  if (found == links.end())
    throw std::logic_error(std::format("{} has no column \"{}\"", owner.name, column));
  return *found;
}

std::vector<std::string> Wiring::names() const {
  std::vector<std::string> all(links.size());
  std::ranges::transform(links, all.begin(), &Link::name);
  return all;
}

}  // namespace hollow
