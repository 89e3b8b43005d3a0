#pragma once

#include <memory>

#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/schema.hpp"

namespace hollow {

/// Another controller, given zeroes in place of some senses and of those that need them.
class Knockout final : public Controller {
 public:
  Knockout(std::shared_ptr<const Controller> whole, const Schema& schema,
           std::span<const std::string_view> lost);

  void decide(std::span<const Senses> rows, std::span<Mind> minds,
              std::span<Action> actions) const override {
    decide_all(rows, minds, actions, {});
  }
  void decide_all(std::span<const Senses> rows, std::span<Mind> minds, std::span<Action> actions,
                  const DeclaredRows& declared) const override;

 private:
  std::shared_ptr<const Controller> whole_;
  std::vector<Schema::Placed<DeclaredSense>> lost_;
};

}  // namespace hollow
