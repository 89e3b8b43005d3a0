#include "viewer/viewer.hpp"

#include <format>
#include <map>

#include "hollow/io/jpeg_file.hpp"
#include "hollow/io/png_file.hpp"
#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/replay/inspection.hpp"
#include "hollow/lab/replay/specimen.hpp"
#include "hollow/lab/run.hpp"
#include "hollow/lab/runs/field_guide.hpp"
#include "hollow/lab/runs/pages.hpp"
#include "hollow/lab/runs/portraits.hpp"
#include "hollow/render/sprites.hpp"
#include "viewer/keys.hpp"
#include "viewer/lessons.hpp"
#include "viewer/page_data.hpp"

namespace hollow::viewer {
namespace {

Reply page(std::string_view path) {
  static const std::map<std::string, std::string> kTypes = {
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"}};
  const std::string_view name = path == "/" ? "viewer.html" : path.substr(1);
  const std::optional<std::string_view> file = page_file(name);
  if (!file) return Reply::of({{"error", "there is no such page"}}, 404);
  return {kTypes.at(Path(name).extension()), std::string(*file)};
}

std::string_view season_of(std::int64_t tick, std::int64_t year) {
  return std::array{"spring", "summer", "autumn",
                    "winter"}[(tick % year * 8 + year) / (2 * year) % 4];
}

/// With its death, if that is known, or whether it is being looked for.
Json creature_in(Timeline& timeline, std::int64_t id) {
  Json creature = inspect_creature(timeline.now(), id);
  if (!has_died(timeline.now(), id)) return creature;
  if (const std::optional<LifeEvent> death = timeline.death_of(id))
    creature["death"] = death_json(*death);
  creature["sought"] = timeline.is_inquiring();
  return creature;
}

std::vector<Event> events_in(const Json& keys, const World& world) {
  if (text_in(keys, "type") == "set") {
    return events_for(
        world, std::array{Override{text_in(keys, "key"), text_in(keys, "value"), "the change"}});
  }
  std::vector<std::pair<std::string, Value>> values;
  for (const auto& [key, given] : keys.items()) {
    values.emplace_back(key, text_in(keys, key));
    if (given.is_number()) values.back().second = given.get<double>();
  }
  return {event_from(values, world.tick())};
}

}  // namespace

Viewer::Viewer(World world, std::string name, std::unique_ptr<Archive> archive,
               ArchiveFor archive_for, double speed, Compute compute, Notify notify)
    : own_name_(name),
      own_scenario_(world.scenario()),
      name_(std::move(name)),
      archive_for_(std::move(archive_for)),
      compute_(compute),
      player_(std::make_unique<Timeline>(std::move(world), std::move(archive)), speed,
              std::move(notify)) {}

Viewer::Route Viewer::route_of(const Request& request) {
  using Routes = std::map<std::string, Route>;
  static const Routes kQuestions = {
      {"/api/about", &Viewer::about},         {"/api/frame", &Viewer::frame},
      {"/api/backdrop", &Viewer::backdrop},   {"/api/pick", &Viewer::pick},
      {"/api/chronicle", &Viewer::chronicle}, {"/api/download", &Viewer::download},
      {"/api/nature", &Viewer::nature},       {"/api/guide", &Viewer::guide},
      {"/api/scatter", &Viewer::scatter}};
  static const Routes kOrders = {
      {"/api/speed", &Viewer::set_speed},  {"/api/step", &Viewer::step},
      {"/api/seek", &Viewer::seek},        {"/api/branch", &Viewer::branch},
      {"/api/event", &Viewer::happen},     {"/api/found", &Viewer::found},
      {"/api/keep", &Viewer::keep},        {"/api/leave", &Viewer::leave},
      {"/api/await", &Viewer::await_news}, {"/api/specimen", &Viewer::specimen}};
  const Routes& routes = request.post ? kOrders : kQuestions;
  const auto route = routes.find(request.path);
  return route == routes.end() ? nullptr : route->second;
}

Reply Viewer::answer(const Request& request) {
  static const std::map<std::string, Reply (*)(const Json&)> kLessons = {
      {"/api/lessons/plant", plant_lesson},
      {"/api/lessons/ray", ray_lesson},
      {"/api/lessons/ray.jpg", ray_lesson_picture},
      {"/api/lessons/books", books_lesson}};
  if (const Route route = route_of(request); route != nullptr) {
    player_.page_heard();
    return (this->*route)(request.keys);
  }
  if (const auto lesson = kLessons.find(request.path); lesson != kLessons.end())
    return lesson->second(request.keys);
  if (request.path == "/api/figure")
    return Reply::of(figure_json(number_in<int>(request.keys, "figure", 0, kFigures - 1)));
  return page(request.path);
}

Json Viewer::status() {
  const Timeline& timeline = player_.timeline();
  const std::optional<std::int64_t> target = timeline.target();
  const World& shown = world();
  Json status = {{"edition", edition_},
                 {"tick", shown.tick()},
                 {"last", timeline.last()},
                 {"target", target ? Json(*target) : Json()},
                 {"season", season_of(shown.tick(), shown.parameters().climate.year)},
                 {"speed", player_.speed() == kFullSpeed ? Json("full") : Json(player_.speed())},
                 {"rate", player_.rate()},
                 {"trouble", player_.trouble()},
                 {"news", shown.state().taxonomy.news_count},
                 {"awaiting", player_.awaits_news()},
                 {"plants", Json::array()},
                 {"creatures", Json::array()}};
  for (const VitalCounts& vitals : shown.state().accounts.species)
    status["plants"].push_back(vitals.living());
  for (const VitalCounts& vitals : shown.state().accounts.kinds)
    status["creatures"].push_back(vitals.living());
  return status;
}

Reply Viewer::changed() {
  ++edition_;
  return Reply::of(status());
}

Reply Viewer::about(const Json& /*keys*/) {
  Json about = look_of(world());
  about.update({{"edition", edition_},
                {"name", name_},
                {"seed", std::to_string(world().scenario().parameters.world.seed)},
                {"own", own_name_},
                {"events", events_of(world().scenario())},
                {"settings", live_settings(world())}});
  for (const BuiltIn& built_in : built_in_scenarios())
    about["scenarios"].push_back({{"name", built_in.name}, {"summary", built_in.summary()}});
  return Reply::of(about);
}

/// A line of JSON, and then the creatures in view.
Reply Viewer::frame(const Json& keys) {
  Json head = status();
  if (keys.contains("creature"))
    head["creature"] =
        creature_in(player_.timeline(), number_in<std::int64_t>(keys, "creature", 1, 0x1p53));
  // A page that has yet to hear of a new valley may ask about a cell that it lacks.
  if (keys.contains("edition") && number_in<std::int64_t>(keys, "edition", 0, 0x1p53) != edition_)
    return {"application/octet-stream", json_text(head) + '\n'};
  if (keys.contains("x")) {
    head["cell"] = inspect_cell(world(), number_in<int>(keys, "x", 0, kLongestSide),
                                number_in<int>(keys, "y", 0, kLongestSide));
  }
  if (keys.contains("digest")) head["digest"] = world().digest();
  const Dye dye = dye_in(keys, world());
  head["legend"] = legend_of(dye);
  const std::string creatures =
      keys.contains("zoom") ? creatures_in(world(), camera_in(keys, world().state().extent()), dye)
                            : "";
  return {"application/octet-stream", json_text(head) + '\n' + creatures};
}

Reply Viewer::backdrop(const Json& keys) {
  const World& shown = world();
  const Dye dye = dye_in(keys, shown);
  const Scene scene{.state = shown.state(),
                    .parameters = shown.parameters(),
                    .layer = layer_named(text_in(keys, "layer"), shown.parameters()),
                    .seasonless = seasons_would_flash(
                        player_.rate() > 0 ? player_.rate() : player_.speed(), shown.parameters()),
                    .backdrop = true,
                    .dye = &dye};
  return {"image/jpeg",
          jpeg_of(render(scene, camera_in(keys, shown.state().extent()), shown.workers()))};
}

Reply Viewer::pick(const Json& keys) {
  const Extent extent = world().state().extent();
  const Cell cell = cell_shown_at({world().state(), world().parameters()},
                                  number_in<double>(keys, "x", 0, extent.width - 1e-6),
                                  number_in<double>(keys, "y", 0, extent.height - 1e-6));
  return Reply::of({{"x", cell % extent.width}, {"y", cell / extent.width}});
}

Reply Viewer::chronicle(const Json& /*keys*/) { return Reply::of(player_.timeline().chronicle()); }

Reply Viewer::nature(const Json& /*keys*/) {
  return Reply::of(nature_json(world(), player_.timeline().latest()));
}

Reply Viewer::guide(const Json& keys) {
  const auto species = number_in<std::int64_t>(keys, "species", 1, 0x1p53);
  const Taxon* const taxon = world().state().taxonomy.find(species);
  // A page may ask of one that a rewind has just undone.
  if (taxon == nullptr) return Reply::of(Json::object());
  // The table is long, and only a species that has ended needs it.
  const std::string table =
      taxon->end == 0 ? "" : player_.timeline().chronicle().value("species", "");
  return Reply::of(guide_json(world(), species, last_features(table)));
}

Reply Viewer::scatter(const Json& /*keys*/) { return Reply::of(scatter_json(world())); }

Reply Viewer::download(const Json& keys) {
  Timeline& timeline = player_.timeline();
  timeline.check_arrived();
  const World& shown = world();
  const std::string what = text_in(keys, "what");
  const auto file = [&](const char* ending, std::string bytes) {
    return Reply{"application/octet-stream", std::move(bytes),
                 std::format("hollow-tick{}.{}", shown.tick(), ending)};
  };
  if (what == "snapshot") return file("hollow", snapshot_of(timeline.as_shown()));
  if (what == "census") return file("csv", timeline.census_table());
  if (what == "creature") {
    const auto id = number_in<std::int64_t>(keys, "creature", 1, 0x1p53);
    return {"application/octet-stream", specimen_of(world(), id),
            std::format("hollow-{}.creature", id)};
  }
  if (what == "scenario") {
    if (shown.scenario().provenance.diverged)
      throw InputError(
          "no scenario repeats this history, since a program steered it; save a snapshot");
    return file("toml", scenario_text(self_contained(timeline.as_shown().scenario())));
  }
  if (what != "picture")
    throw InputError("a download is a snapshot, census, scenario, creature or picture");
  const Dye dye = dye_in(keys, shown);
  const Scene scene{.state = shown.state(),
                    .parameters = shown.parameters(),
                    .layer = layer_named(text_in(keys, "layer"), shown.parameters()),
                    .dye = &dye};
  return file("png",
              png_of(render(scene, camera_in(keys, shown.state().extent()), shown.workers())));
}

Reply Viewer::set_speed(const Json& keys) {
  player_.set_speed(text_in(keys, "speed") == "full" ? kFullSpeed
                                                     : number_in<double>(keys, "speed", 0, 1e9));
  return Reply::of(status());
}

Reply Viewer::await_news(const Json& /*keys*/) {
  player_.await_news();
  return Reply::of(status());
}

Reply Viewer::step(const Json& /*keys*/) {
  player_.step();
  return Reply::of(status());
}

Reply Viewer::seek(const Json& keys) {
  const auto tick = number_in<std::int64_t>(keys, "tick", 0, kLongestRun);
  player_.set_speed(0);
  player_.timeline().seek(tick);
  return Reply::of(status());
}

Reply Viewer::branch(const Json& /*keys*/) {
  player_.timeline().branch();
  return changed();
}

Reply Viewer::happen(const Json& keys) {
  player_.timeline().check_arrived();
  player_.timeline().intervene(events_in(keys, world()));
  return changed();
}

/// Every key but `kind` and `text` is a trait to change.
Reply Viewer::specimen(const Json& keys) {
  std::map<std::string, double> changes;
  for (const auto& [name, value] : keys.items()) {
    if (name != "kind" && name != "text") changes[name] = number_in<double>(keys, name, 0, 1e9);
  }
  return Reply::of(specimen_json(world(), text_in(keys, "kind"), text_in(keys, "text"), changes));
}

Reply Viewer::found(const Json& keys) {
  // Only a built-in name is looked up: a request never names a file.
  std::string name = text_in(keys, "scenario");
  const bool built_in = is_built_in(name);
  if (!built_in && !name.empty())
    throw InputError(std::format("{} is not a built-in scenario", spelled(name)));
  Scenario scenario = built_in ? load_scenario(name) : own_scenario_;
  scenario.forget_changes_after(-1);
  scenario.parameters.world.seed = number_in<std::int64_t>(keys, "seed", 0, 0x1p63);
  if (!built_in) name = own_name_;
  std::unique_ptr<Archive> archive = archive_for_(name, scenario);
  player_.replace(
      std::make_unique<Timeline>(World(std::move(scenario), compute_), std::move(archive)));
  name_ = name;
  return changed();
}

Reply Viewer::keep(const Json& /*keys*/) {
  Timeline& timeline = player_.timeline();
  const std::string digest = timeline.complete();
  return Reply::of(
      {{"folder", timeline.location()}, {"tick", timeline.last()}, {"digest", digest}});
}

Reply Viewer::leave(const Json& /*keys*/) {
  player_.page_left();
  return Reply::of(Json::object());
}

}  // namespace hollow::viewer
