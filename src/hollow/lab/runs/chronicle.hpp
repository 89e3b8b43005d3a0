#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "hollow/lab/runs/summary.hpp"
#include "hollow/platform/file.hpp"

namespace hollow {

/// An even sample of the ticks of a table that may still be growing. Each row starts with its tick.
class TableSample {
 public:
  explicit TableSample(Path path, std::size_t most_ticks = std::numeric_limits<std::size_t>::max())
      : path_(std::move(path)), most_(most_ticks) {}

  /// The header, the sample and the latest tick, after reading what has been added to the file
  /// up to a tick. With a `leader`, only the ticks that it has are kept.
  std::string text(std::int64_t until = std::numeric_limits<std::int64_t>::max(),
                   const TableSample* leader = nullptr);

 private:
  [[nodiscard]] bool has(std::int64_t tick) const;
  void add(const std::string& line);

  Path path_;
  std::size_t most_;
  std::streamoff read_ = 0;
  std::string header_;
  /// The rows of every `stride_`th tick before the latest.
  std::vector<std::string> kept_;
  std::string latest_;
  std::int64_t ticks_ = 0;
  std::int64_t stride_ = 1;
};

/// What the charts of a run's folder are drawn from, in bounded memory.
class Chronicle {
 public:
  explicit Chronicle(const Path& folder);

  Json json(std::int64_t until) {
    return {{"census", census_.text(until)},
            {"lineages", lineages_.text(until, &census_)},
            {"species", species_.text(until)}};
  }

 private:
  TableSample census_;
  TableSample lineages_;
  TableSample species_;
};

/// The species and kinds, with their colours and traits; the causes of death; and the length of a
/// year.
Json cast_of(const Parameters& parameters);

/// The events of a scenario in the order in which they happen, each with its tick and keys.
Json events_of(const Scenario& scenario);

Json json_of(const Value& value);

}  // namespace hollow
