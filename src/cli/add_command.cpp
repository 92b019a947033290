#include "add_command.h"

#include "wend/base/failure.h"
#include "wend/world/connecting.h"
#include "wend/world/fixes.h"

#include "landscape_arguments.h"
#include "maze_arguments.h"
#include "object_arguments.h"
#include "project_change.h"
#include "prop_arguments.h"
#include "report.h"

namespace wend {
namespace {

class AddMaze : AddCommand {
public:
    AddMaze(const Command& command, const AnyDesign& kind, SharedPath path)
        : AddCommand(command, std::move(path)), arguments_(command, kind, Purpose::create) {
        arguments_.add_placement_options();
    }

    Status run() {
        ProjectChange change = begin();
        arguments_.check_destinations(path());
        Maze maze = arguments_.fulfil(true);
        std::optional<World> before;
        if (!command().given("at")) {
            before = build_world(change.original(), nullptr, Progress::task());
            maze.placement.centre = free_spot(*before, maze);
        }
        const Status status =
            change.conclude(with_added(change.original(), maze), before ? &*before : nullptr,
                            arguments_.side_files(maze));
        print_warnings(arguments_.notes());
        return status;
    }

private:
    MazeArguments arguments_;
};

template <Pin Object>
class AddPin : AddCommand {
public:
    AddPin(const Command& command, SharedPath path)
        : AddCommand(command, std::move(path)), arguments_(command, Purpose::create) {}

    Status run() {
        require_place();
        ProjectChange change = begin();
        return change.conclude(with_added(change.original(), arguments_.applied_to({})));
    }

private:
    Arguments<Object> arguments_;
};

class AddRoad : AddCommand {
public:
    AddRoad(const Command& command, SharedPath path)
        : AddCommand(command, std::move(path)), arguments_(command, Purpose::create) {
        command.flag("--connect-entrances", connects_,
                     "Instead, add the roads that link all the mazes");
        command.flag("--every-entrance", serves_all_,
                     "With that: serve every entrance, and not only the one at each start");
    }

    Status run() {
        if (connects_ ? command().count_given({"from", "to", "via", "name"}) > 0
                      : command().count_given({"from", "to"}) < 2 || serves_all_) {
            throw bad_input("Give either --from X,Z and --to X,Z, or --connect-entrances.");
        }
        const Road road = arguments_.applied_to({.shape = {.stops = Polyline(2)}});
        ProjectChange change = begin(4);
        const Project& original = change.original();
        Project project = connects_ ? original : with_added(original, road);
        const World before = build_world(original, nullptr, Progress::task());
        change.progress().begin("route");
        if (connects_) {
            project = with_entrances_connected(original, before, road.shape,
                                               serves_all_ ? Doors::all : Doors::at_starts,
                                               Progress::task());
            if (project == original) {
                if (const BuiltRoad* const unbuilt = unbuilt_road_to_a_door(before)) {
                    return change.refuse(before, *unbuilt, true);
                }
                fmt::print(stderr, "The entrances are connected already.\n");
            }
        }
        const World world = build_world(project, &before, Progress::task());
        const std::span added = std::span(world.roads).subspan(before.roads.size());
        const auto is_refused = [](const BuiltRoad& built) {
            return built.laid->refusal.has_value();
        };
        if (!added.empty() && std::ranges::all_of(added, is_refused)) {
            return change.refuse(world, added.front(), connects_);
        }
        return change.conclude(world.project, &world);
    }

private:
    Arguments<Road> arguments_;
    bool connects_ = false;
    bool serves_all_ = false;
};

class AddProp : AddCommand {
public:
    AddProp(const Command& command, SharedPath path)
        : AddCommand(command, std::move(path)), arguments_(command, Purpose::create) {}

    Status run() {
        ProjectChange change = begin();
        const Project project =
            with_added(change.original(), arguments_.applied_to({}, change.original()));
        const World world = world_within_prop_limit(project, project.newest());
        return change.conclude(world.project, &world);
    }

private:
    PropArguments arguments_;
};

class AddWeather : AddCommand {
public:
    AddWeather(const Command& command, SharedPath path)
        : AddCommand(command, std::move(path)), arguments_(command) {}

    Status run() {
        ProjectChange change = begin();
        return change.conclude(arguments_.applied_to(change.original()));
    }

private:
    WeatherArguments arguments_;
};

class AddStroke : AddCommand {
public:
    AddStroke(const Command& command, SharedPath path) : AddCommand(command, std::move(path)) {
        command.settings(settings_of(brush_));
        command.optional_setting(
            {"at", "", NumberPairField{{&from_, 0, max_map_size}, ','}, "m",
             "Where the stroke begins, east and south of the map's north-west corner"});
        command.optional_setting({"to", "", NumberPairField{{&to_, 0, max_map_size}, ','}, "m",
                                  "Where it ends; without this it is one dab"});
    }

    Status run() {
        require_place();
        ProjectChange change = begin();
        Project project = change.original();
        const Polyline line{from_, command().given("to") ? to_ : from_};
        for (const glm::vec2 end : line) {
            require_on_map(project, "stroke", end);
        }
        project.landscape = brushed(std::move(project.landscape), brush_, line);
        return change.conclude(project);
    }

private:
    Brush brush_;
    glm::vec2 from_{0.0F};
    glm::vec2 to_{0.0F};
};

template <typename Object>
void offer_kind(const Command& add, const SharedPath& path) {
    using Traits = ObjectKind<Object>;
    if constexpr (std::is_same_v<Object, Maze>) {
        for (const AnyDesign& design : blank_designs()) {
            const MazeKind& kind = kind_of(design);
            offer<AddMaze>(add, kind.key, kind.summary, kind.example, design, path);
        }
    } else if constexpr (std::is_same_v<Object, Road>) {
        offer<AddRoad>(add, Traits::key, Traits::summary, Traits::example, path);
    } else if constexpr (std::is_same_v<Object, Prop>) {
        offer<AddProp>(add, Traits::key, Traits::summary, Traits::example, path);
    } else {
        offer<AddPin<Object>>(add, Traits::key, Traits::summary, Traits::example, path);
    }
}

}  // namespace

void add_add_command(const Command& program) {
    const Command add = program.subcommand("add", "Add a maze, or something to the landscape");
    const auto path = std::make_shared<QString>();
    add.file("PROJECT", *path, "The project to change");
    add.example("add garden.wend circular --radius 12");
    ObjectKinds::for_each([&]<typename Object>() { offer_kind<Object>(add, path); });
    offer<AddWeather>(add, "weather",
                      "The time of day, haze, clouds and wind; what is not given stays",
                      "--hour 17.5 --cloud-cover 0.5", path);
    offer<AddStroke>(add, "stroke", "A straight stroke of the brush, on the ground or the forest",
                     "--brush flatten --at 500,500 --to 560,500", path);
    offer_looks(add, path);
}

}  // namespace wend
