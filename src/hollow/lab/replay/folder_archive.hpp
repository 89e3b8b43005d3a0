#pragma once

#include <optional>
#include <string>

#include "hollow/lab/replay/archive.hpp"
#include "hollow/lab/runs/chronicle.hpp"
#include "hollow/lab/runs/recorder.hpp"

namespace hollow {

/// Makes each record a run's folder of its own under `runs`. The folder that the history was opened
/// from is only read.
class FolderArchive final : public Archive {
 public:
  /// `stem` names the new folders. `tables` is a folder with the census up to the world's tick.
  FolderArchive(std::string stem, std::optional<Path> tables, Notify notify);

  void open(World& tip) override { recorder(tip); }
  void close() override;

  void advance(World& tip, std::int64_t ticks) override { recorder(tip).advance(ticks); }
  void intervene(World& tip, std::span<const Event> events) override;

  void checkpoint() override;
  void keep(World& tip) override;
  void complete(World& tip) override;

  [[nodiscard]] std::string location() const override { return folder_.value_or(Path()).string(); }
  std::optional<Json> chronicle(std::int64_t until) override;
  std::string census_rows(std::int64_t before, std::string_view header,
                          const RunParameters& run) override;

 private:
  Recorder& recorder(World& tip);
  RunFolder& start_folder(const World& tip);

  std::string stem_;
  Notify notify_;
  /// The folder that holds this history, if there is one yet.
  std::optional<Path> folder_;
  std::optional<Chronicle> chronicle_;
  /// Set once the folder is this object's own.
  std::optional<RunFolder> own_;
  std::optional<Recorder> recorder_;
};

}  // namespace hollow
