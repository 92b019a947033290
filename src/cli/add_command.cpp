#include "wend/base/failure.h"
#include "wend/files/locked_project.h"
#include "wend/world/connecting.h"
#include "wend/world/fixes.h"

#include "maze_arguments.h"
#include "report.h"

namespace wend {
namespace {

/// Builds the project, and only then saves it with `files` and reports on it.
Status conclude(const Project& project, const World* before, const LockedProject& file,
                std::vector<FileContents> files, Progress& progress, bool as_json) {
    progress.begin("solve");
    const World world = build_world(project, before, Progress::task());
    progress.begin("write");
    file.save(project, std::move(files));
    print_report(report_of(world), progress, as_json);
    return Status::done;
}

void require_place(const Command& command) {
    if (!command.given("at")) {
        throw bad_input("Say where, with --at X,Z.");
    }
}

class AddMaze {
public:
    AddMaze(const Command& command, std::size_t kind, std::shared_ptr<const QString> path)
        : command_(command), arguments_(command, kind), path_(std::move(path)) {
        for (const Setting& setting : arguments_.placement_settings()) {
            setting.key == "at" ? command.optional_setting(setting) : command.settings({setting});
        }
        command.flag("--json", json_, json_help);
    }

    Status run() {
        const LockedProject file(*path_);
        const Project project = file.read();
        arguments_.check_destinations(*path_);
        Progress progress(3);
        progress.begin("generate");
        Maze maze = arguments_.fulfil(true);
        std::optional<World> before;
        if (!command_.given("at")) {
            before = build_world(project, nullptr, Progress::task());
            maze.placement.centre = free_spot(*before, maze);
        }
        const Status status = conclude(with_added(project, maze), before ? &*before : nullptr, file,
                                       arguments_.side_files(maze), progress, json_);
        print_warnings(arguments_.notes());
        return status;
    }

private:
    Command command_;
    MazeArguments arguments_;
    std::shared_ptr<const QString> path_;
    bool json_ = false;
};

/// A mountain, a spring, waves or a marker.
template <typename Pin>
class AddPin {
public:
    AddPin(const Command& command, std::shared_ptr<const QString> path)
        : command_(command), path_(std::move(path)) {
        for (const Setting& setting : settings_of(pin_.shape)) {
            setting.key == "at" ? command.optional_setting(setting) : command.settings({setting});
        }
        command.option("--name", "TEXT", "What to call it", [this](const std::string& text) {
            pin_.name = QString::fromLocal8Bit(text).toStdString();
        });
        command.flag("--json", json_, json_help);
    }

    Status run() {
        require_place(command_);
        Progress progress(3);
        progress.begin("generate");
        const LockedProject file(*path_);
        return conclude(with_added(file.read(), pin_), nullptr, file, {}, progress, json_);
    }

private:
    Command command_;
    std::shared_ptr<const QString> path_;
    Pin pin_;
    bool json_ = false;
};

class AddRoad {
public:
    AddRoad(const Command& command, std::shared_ptr<const QString> path)
        : command_(command), path_(std::move(path)) {
        command.optional_setting(
            {"from", "", NumberPairField{{&from_, 0, max_map_size}, ','}, "m",
             "Where it begins, east and south of the map's north-west corner"});
        command.optional_setting(
            {"to", "", NumberPairField{{&to_, 0, max_map_size}, ','}, "m", "Where it ends"});
        command.points("via", waypoints_, "A waypoint; give it again for each, in order");
        command.flag("--connect-entrances", connects_,
                     "Instead, add the roads that link all the mazes");
        command.settings({{"preset", "", ChoiceField{&preset_, road_preset_names}, "",
                           "The kind of road. The defaults below are a lane's"}});
        command.settings(settings_of(asked_));
        command.option("--name", "TEXT", "What to call it", [this](const std::string& text) {
            name_ = QString::fromLocal8Bit(text).toStdString();
        });
        command.flag("--json", json_, json_help);
    }

    Status run() {
        const auto given = [&](const char* key) { return command_.given(key); };
        if (connects_ ? std::ranges::any_of(std::array{"from", "to", "via", "name"}, given)
                      : !given("from") || !given("to")) {
            throw bad_input("Give either --from X,Z and --to X,Z, or --connect-entrances.");
        }
        Road road{.name = name_, .shape = road_of(preset_, {from_, to_})};
        road.shape.stops.insert(road.shape.stops.end() - 1, waypoints_.begin(), waypoints_.end());
        command_.overrule(settings_of(road.shape), settings_of(asked_));

        Progress progress(4);
        progress.begin("generate");
        const LockedProject file(*path_);
        const Project original = file.read();
        Project project = connects_ ? original : with_added(original, road);
        const World before = build_world(original, nullptr, Progress::task());
        if (connects_) {
            project = with_entrances_connected(original, before, road.shape, Progress::task());
            if (project == original) {
                fmt::print(stderr, "The entrances are connected already.\n");
            }
        }
        progress.begin("route");
        const World world = build_world(project, &before, Progress::task());
        for (const BuiltRoad& added : std::span(world.roads).subspan(original.roads.size())) {
            if (const std::optional<Refusal>& refusal = added.laid->refusal) {
                progress.finish();
                fmt::print(stderr, "{}{}\n", connects_ ? added.name + ": " : "", refusal->reason);
                if (json_) {
                    print_report(report_of(world), progress, true);
                }
                return Status::problems;
            }
        }
        return conclude(project, &world, file, {}, progress, json_);
    }

private:
    Command command_;
    std::shared_ptr<const QString> path_;
    glm::vec2 from_{0.0F};
    glm::vec2 to_{0.0F};
    Polyline waypoints_;
    bool connects_ = false;
    RoadPreset preset_ = RoadPreset::lane;
    Road::Shape asked_;  ///< Only the settings that were given count.
    std::string name_;
    bool json_ = false;
};

class AddWeather {
public:
    AddWeather(const Command& command, std::shared_ptr<const QString> path)
        : command_(command), path_(std::move(path)) {
        for (const Setting& setting : settings_of(asked_)) {
            command.optional_setting(setting);
        }
        command.flag("--json", json_, json_help);
    }

    Status run() {
        Progress progress(3);
        progress.begin("generate");
        const LockedProject file(*path_);
        Project project = file.read();
        command_.overrule(settings_of(project.weather), settings_of(asked_));
        return conclude(project, nullptr, file, {}, progress, json_);
    }

private:
    Command command_;
    std::shared_ptr<const QString> path_;
    Weather asked_;  ///< Only the settings that were given count.
    bool json_ = false;
};

class AddStroke {
public:
    AddStroke(const Command& command, std::shared_ptr<const QString> path)
        : command_(command), path_(std::move(path)) {
        command.settings(settings_of(brush_));
        command.optional_setting(
            {"at", "", NumberPairField{{&from_, 0, max_map_size}, ','}, "m",
             "Where the stroke begins, east and south of the map's north-west corner"});
        command.optional_setting({"to", "", NumberPairField{{&to_, 0, max_map_size}, ','}, "m",
                                  "Where it ends; without this it is one dab"});
        command.flag("--json", json_, json_help);
    }

    Status run() {
        require_place(command_);
        Progress progress(3);
        progress.begin("generate");
        const LockedProject file(*path_);
        Project project = file.read();
        const Polyline line{from_, command_.given("to") ? to_ : from_};
        for (const glm::vec2 end : line) {
            require_on_map(project, "stroke", end);
        }
        project.landscape = brushed(std::move(project.landscape), brush_, line);
        return conclude(project, nullptr, file, {}, progress, json_);
    }

private:
    Command command_;
    std::shared_ptr<const QString> path_;
    Brush brush_;
    glm::vec2 from_{0.0F};
    glm::vec2 to_{0.0F};
    bool json_ = false;
};

}  // namespace

void add_add_command(const Command& program) {
    const Command add = program.subcommand("add", "Add a maze, or something to the landscape");
    const auto path = std::make_shared<QString>();
    add.file("PROJECT", *path, "The project to change");
    add.example("add garden.wend circular --radius 12");
    for (std::size_t kind = 0; kind < maze_kind_names.size(); ++kind) {
        const auto [summary, example] = kind_helps.at(kind);
        define<AddMaze>(add.subcommand(std::string(maze_kind_names.at(kind)), summary),
                        fmt::format("add garden.wend {}", example), kind, path);
    }
    define<AddPin<Mountain>>(
        add.subcommand("mountain", "Raised on the ground, and weathered with it"),
        "add garden.wend mountain --at 300,250 --height 160", path);
    define<AddPin<Spring>>(add.subcommand("spring", "Its river finds its own way down"),
                           "add garden.wend spring --at 320,280 --flow 4", path);
    define<AddRoad>(
        add.subcommand("road", "It finds its own way, with its own bridges and tunnels"),
        "add garden.wend road --from 200,300 --to 800,650 --max-grade 8", path);
    define<AddPin<Waves>>(
        add.subcommand("waves", "They spread over the sea or a lake from one point"),
        "add garden.wend waves --at 60,900 --height 0.8 --speed 5", path);
    define<AddPin<Marker>>(add.subcommand("marker", "A named place to stand and look from"),
                           "add garden.wend marker --name Lookout --at 420,380 --yaw 135", path);
    define<AddWeather>(
        add.subcommand("weather",
                       "The time of day, haze, clouds and wind; what is not given stays"),
        "add garden.wend weather --hour 17.5 --cloud-cover 0.5", path);
    define<AddStroke>(
        add.subcommand("stroke", "A straight stroke of the brush, on the ground or the forest"),
        "add garden.wend stroke --brush flatten --at 500,500 --to 560,500", path);
}

}  // namespace wend
