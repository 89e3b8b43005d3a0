#include <fmt/core.h>

#include "commands.hpp"
#include "hollow/core/error.hpp"
#include "hollow/io/png_file.hpp"
#include "hollow/render/scene.hpp"

namespace hollow::cli {

Status render_snapshot(const RenderCommand& command) {
  check_png_name("--to", command.to);
  const Layer layer = layer_named(command.layer);
  const std::optional<double> zoom = zoom_of(command.scale);
  const std::vector<int> asked =
      numbers_of("--region", command.region.value_or("0,0,16384,16384"), "X,Y,WIDTH,HEIGHT");
  const World world = open_world(command.source, {}, tell);

  const Extent extent = world.state().extent();
  const Region cells =
      Region{asked[0], asked[1], asked[0] + asked[2], asked[1] + asked[3]}.within(extent.region());
  if (!cells.contains(cells.left, cells.top)) {
    throw InputError(
        fmt::format("--region holds no cell of the {}x{} valley", extent.width, extent.height));
  }
  const Canvas picture =
      render({world.state(), world.parameters(), layer},
             zoom ? Camera{cells, *zoom} : Camera::fitting(cells), world.workers());
  write_png(command.to, picture);
  if (command.json) {
    return print_json({{"model", kModelVersion},
                       {"tick", world.tick()},
                       {"width", picture.width()},
                       {"height", picture.height()},
                       {"digest", picture.digest()}});
  }
  fmt::print("Drew tick {} in {}, {}x{} pixels.\n", world.tick(), command.to, picture.width(),
             picture.height());
  return kDone;
}

}  // namespace hollow::cli
