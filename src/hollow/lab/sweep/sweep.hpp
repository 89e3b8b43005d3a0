#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "hollow/io/scenario/sweep_file.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/world/world.hpp"

namespace hollow {

/// Every run of a sweep, numbered from 0: the seeds change fastest, then the samples, and then the
/// axes from last to first. It holds all the files that it names, so it can be sent elsewhere.
class Sweep {
 public:
  /// Reads a sweep's file and checks each of its settings. Throws InputError.
  static Sweep load(const Path& path);
  /// The same sweep from its `bundle`, on a machine that need not have the files.
  static Sweep unbundle(std::string_view bundle);
  [[nodiscard]] std::string bundle() const;

  [[nodiscard]] std::int64_t runs() const {
    return settings_ * std::max<std::int64_t>(1, std::ssize(file_.seeds));
  }
  [[nodiscard]] const SweepFile& file() const { return file_; }
  [[nodiscard]] const std::string& text() const { return files_.at(origin_); }
  /// The same for two files that differ only in comments and layout.
  [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }
  /// Bytes that the largest run needs.
  [[nodiscard]] double footprint() const { return footprint_; }
  /// Those of the first run, whose species and kinds every run has.
  [[nodiscard]] const Parameters& parameters() const { return parameters_; }

  /// Throws InputError unless it has a run of that number.
  void check_has(std::int64_t run) const;
  /// Throws InputError if one of its keys can act in none of its runs.
  void check_keys_act() const;
  /// For the user: the settings in its scenario's file that can act in none of its runs.
  [[nodiscard]] const std::vector<std::string>& notices() const { return notices_; }

  /// The run's value on each axis.
  [[nodiscard]] std::vector<Value> values_of(std::int64_t run) const;
  [[nodiscard]] std::int64_t seed_of(std::int64_t run) const;
  /// The run's world at its start, with its scenario saying where it ends.
  [[nodiscard]] World found(std::int64_t run, Compute compute) const;

 private:
  Sweep(std::string origin, std::map<std::string, std::string> files);

  void open_snapshot();
  void draw_samples();
  void check_settings();
  [[nodiscard]] FileReader reader();
  [[nodiscard]] Scenario load_base(std::span<const Override> changes);
  /// The run's changes: those that choose files or rows if `founding`, and otherwise the rest.
  [[nodiscard]] std::vector<Override> changes_of(const std::vector<Value>& values,
                                                 bool founding) const;
  [[nodiscard]] Count listed_seed(std::int64_t run) const;
  [[nodiscard]] Scenario scenario_of(std::int64_t run) const;
  [[nodiscard]] std::vector<Override> branch_of(std::int64_t run) const;

  std::string origin_;
  /// By path. Once the sweep is bundled, nothing else is read.
  std::map<std::string, std::string> files_;
  SweepFile file_;
  std::int64_t settings_ = 1;
  /// For each axis that is sampled, its value at each point.
  std::vector<std::vector<Value>> samples_;
  /// The scenarios as read, by the values of the keys that choose what is read.
  std::map<std::string, Scenario> bases_;
  /// Where every run starts, if that is a snapshot.
  std::shared_ptr<const World> snapshot_;
  Parameters parameters_;
  double footprint_ = 0;
  std::string fingerprint_;
  std::string idle_key_;
  std::vector<std::string> notices_;
};

}  // namespace hollow
