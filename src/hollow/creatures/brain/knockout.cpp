#include "hollow/creatures/brain/knockout.hpp"

namespace hollow {

Knockout::Knockout(std::shared_ptr<const Controller> whole, const Schema& schema,
                   std::span<const std::string_view> lost)
    : whole_(std::move(whole)) {
  const auto is_lost = [&](std::string_view name) { return std::ranges::contains(lost, name); };
  for (const auto& sense : schema.senses) {
    if (is_lost(sense.declared->name) || std::ranges::any_of(sense.declared->needs, is_lost))
      lost_.push_back(sense);
  }
}

void Knockout::decide_all(std::span<const Senses> rows, std::span<Mind> minds,
                          std::span<Action> actions, const DeclaredRows& declared) const {
  std::vector<Senses> usual(rows.begin(), rows.end());
  std::vector<std::int16_t> columns(declared.senses[0], declared.senses[std::ssize(rows)]);
  const Rows<std::int16_t> wiped{columns.data(), declared.senses.stride};
  for (const auto& [sense, first] : lost_) {
    if (sense->blank != nullptr) std::ranges::for_each(usual, sense->blank);
    for (int row = 0; wiped.stride > 0 && row < std::ssize(rows); ++row)
      std::fill_n(wiped[row] + first, sense->senses.size(), 0);
  }
  whole_->decide_all(usual, minds, actions, {{wiped.first, wiped.stride}, declared.actions});
}

}  // namespace hollow
