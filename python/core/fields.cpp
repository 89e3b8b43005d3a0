// A world's state as arrays and pictures. Each is a copy.

#include "hollow/io/png_file.hpp"
#include "hollow/lab/runs/chronicle.hpp"
#include "hollow/lab/runs/natural_history.hpp"
#include "hollow/render/scene.hpp"
#include "valley.hpp"

namespace hollow::python {
namespace {

/// Amounts are in their units, and enumerations are their numbers.
template <class T>
auto plain(T value) {
  if constexpr (std::is_enum_v<T>) {
    return static_cast<std::underlying_type_t<T>>(value);
  } else if constexpr (std::is_class_v<T>) {
    return value.units();
  } else {
    return value;
  }
}

template <class Values, class Convert>
nb::object array_of(const Values& values, std::initializer_list<std::size_t> shape,
                    const Convert& convert) {
  auto array = new_array<decltype(convert(*values.begin()))>(shape);
  std::ranges::transform(values, array.data(), convert);
  return array.cast();
}

template <class T>
nb::object array_of(const Grid<T>& grid) {
  const Extent extent = grid.extent();
  return array_of(grid,
                  {static_cast<std::size_t>(extent.height), static_cast<std::size_t>(extent.width)},
                  plain<T>);
}

template <class Fields>
nb::dict grids_of(const Fields& fields) {
  nb::dict arrays;
  Fields::each_field(
      [&](FieldName field, const auto& grid) { arrays[nb::cast(field.name)] = array_of(grid); },
      fields);
  return arrays;
}

nb::dict ground_of(SharedValley& self) {
  const auto valley = self.use();
  nb::dict arrays = grids_of(valley->world.state().ground);
  arrays["scent"] = array_of(valley->world.state().scent).attr("__truediv__")(kScentParts);
  const State& state = valley->world.state();
  for (std::size_t place = 0; const DeclaredGrid& grid : state.schema.grids)
    arrays[nb::cast(grid.name)] = array_of(state.grids[place++]);
  return arrays;
}

nb::dict creatures_of(SharedValley& self) {
  const auto valley = self.use();
  const Herd herd = gathered(valley->world.state().herds);
  nb::dict arrays;
  const auto add = [&]<class T>(FieldName field, const std::vector<T>& column) {
    if constexpr (!std::is_same_v<T, Genome>)
      arrays[nb::cast(field.name)] = array_of(column, {column.size()}, plain<T>);
  };
  Herd::each_field(add, herd);
  const auto in_units = [&](std::string_view name, const std::vector<std::int32_t>& column,
                            double parts) {
    arrays[nb::cast(name)] =
        array_of(column, {column.size()}, [=](std::int32_t value) { return value / parts; });
  };
  in_units("x", herd.x, 1 << kPositionBits);
  in_units("y", herd.y, 1 << kPositionBits);
  in_units("speed", herd.speed, 1 << kSpeedBits);
  in_units("top_speed", herd.top_speed, 1 << kSpeedBits);
  for (std::size_t place = 0; const DeclaredColumn& column : valley->world.state().schema.columns) {
    const std::vector<std::int32_t>& values = herd.declared[place++];
    if (column.parts == 1) {
      add({column.name}, values);
    } else {
      in_units(column.name, values, column.parts);
    }
  }
  return arrays;
}

Array<std::int8_t> genomes_of(SharedValley& self, const std::string& name) {
  const auto valley = self.use();
  const int kind = row_of(valley->world.parameters().kinds, name);
  const Wiring& wiring = valley->world.state().schema.anatomies[kind].wiring;
  const Herd herd = gathered(valley->world.state().herds);
  const auto count = static_cast<std::size_t>(std::ranges::count(herd.kind, kind));
  auto array = new_array<std::int8_t>(
      {count, static_cast<std::size_t>(wiring.neurons), wiring.links.size()});
  std::span rest(array.data(), array.size());
  for (int index = 0; index < herd.size(); ++index) {
    if (herd.kind[index] != kind) continue;
    list_by_neuron(wiring, herd.genome[index].get(), rest);
    rest = rest.subspan(wiring.listed());
  }
  return array;
}

/// The rows so far, with the present in place of any earlier count of this tick.
nb::dict census_of(SharedValley& self) {
  const auto valley = self.use();
  const Census census = valley->world.census();
  const std::vector<CensusValue> now = census_values(census, valley->world.parameters());
  const std::vector<double>& past = valley->census;
  const std::size_t rows = past.size() / now.size() -
                           static_cast<std::size_t>(past[past.size() - now.size()] == now[0].value);
  nb::dict arrays;
  for (std::size_t column = 0;
       const std::string& name : census_columns(census, valley->world.parameters())) {
    std::vector<double> values(rows + 1, now[column].value);
    for (std::size_t row = 0; row < rows; ++row) values[row] = past[row * now.size() + column];
    const bool counts = now[column++].decimals == 0 && !name.starts_with("residual.");
    arrays[nb::cast(name)] =
        counts ? array_of(values, {values.size()},
                          [](double count) { return static_cast<std::int64_t>(count); })
               : array_of(values, {values.size()}, plain<double>);
  }
  return arrays;
}

Canvas picture_of(SharedValley& self, const std::string& layer, std::optional<double> scale,
                  std::optional<std::array<int, 4>> region) {
  const auto valley = self.use();
  const World& world = valley->world;
  const Region cells = region_within(region.value_or(std::array{0, 0, kLongestSide, kLongestSide}),
                                     world.state().extent(), "region");
  double times = 1;
  assign({"scale", &times, kScales}, "scale", scale.value_or(1));
  const Camera camera = scale ? Camera{cells, times * kCellPixels} : Camera::fitting(cells, 768);
  return unlocked([&] {
    return render({world.state(), world.parameters(), layer_named(layer, world.parameters())},
                  camera, world.workers());
  });
}

}  // namespace

Array<std::uint8_t> pixels_of(const Canvas& canvas) {
  auto array = new_array<std::uint8_t>(
      {static_cast<std::size_t>(canvas.height()), static_cast<std::size_t>(canvas.width()), 3});
  std::copy_n(&canvas.at(0, 0).red, array.size(), array.data());
  return array;
}

void bind_fields(nb::class_<SharedValley>& world) {
  nb::class_<Canvas>(world, "Canvas").def("pixels", pixels_of).def("png", [](const Canvas& canvas) {
    return bytes_of(png_of(canvas));
  });
  world.def("ground", ground_of)
      .def("plants", [](SharedValley& self) { return grids_of(self.use()->world.state().stand); })
      .def("creatures", creatures_of)
      .def("genomes", genomes_of)
      .def("links",
           [](SharedValley& self, const std::string& kind) {
             const auto valley = self.use();
             return valley->world.state()
                 .schema.anatomies[row_of(valley->world.parameters().kinds, kind)]
                 .wiring.names();
           })
      .def("census", census_of)
      .def("picture", picture_of, nb::arg("layer"), nb::arg("scale").none(),
           nb::arg("region").none())
      .def("shape",
           [](SharedValley& self) {
             const Extent extent = self.use()->world.state().extent();
             return std::pair(extent.height, extent.width);
           })
      .def("cast",
           [](SharedValley& self) { return json_text(cast_of(self.use()->world.parameters())); })
      .def("creature_species",
           [](SharedValley& self) {
             const auto valley = self.use();
             return json_text(
                 living_species_json(valley->world.census(), valley->world.parameters()));
           })
      .def("species_history",
           [](SharedValley& self) { return json_text(all_species_json(self.use()->world)); })
      .def("food_web",
           [](SharedValley& self) { return json_text(food_web_json(self.use()->world)); })
      .def("news", [](SharedValley& self) { return json_text(news_json(self.use()->world)); })
      .def("events",
           [](SharedValley& self) { return json_text(events_of(self.use()->world.scenario())); })
      .def("books",
           [](SharedValley& self) { return json_text(books_of(self.use()->world.census())); });
}

}  // namespace hollow::python
