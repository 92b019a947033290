// `list`, `set` and `remove`.

#include <fmt/ranges.h>

#include "wend/base/failure.h"
#include "wend/files/listing.h"
#include "wend/files/project_file.h"
#include "wend/world/attachment.h"

#include "landscape_arguments.h"
#include "maze_arguments.h"
#include "object_arguments.h"
#include "project_change.h"
#include "prop_arguments.h"
#include "report.h"

namespace wend {
namespace {

constexpr auto name_help = "The object's name as `list` gives it, or its id";

/// Throws a Failure if the object has lost its name, or taken another's.
template <typename Object>
void require_own_name(const Project& project, const Object& changed) {
    if (changed.name != project.find<Object>(changed.id)->name &&
        (changed.name.empty() || unused_name(project, changed.name) != changed.name)) {
        throw bad_input(R"(The name "{}" is {}, so choose another.)", changed.name,
                        changed.name.empty() ? "empty" : "taken");
    }
}

class ListCommand {
public:
    explicit ListCommand(const Command& command) {
        command.file("PROJECT", path_, "The project to list");
        command.flag("--json", json_, json_help);
    }

    [[nodiscard]] Status run() const {
        const Project project = open_project(path_);
        const Project followed = with_anchors_followed(project, build_sites(project, {}));
        fmt::print("{}", listing_of(followed, json_));
        return Status::done;
    }

private:
    QString path_;
    bool json_ = false;
};

/// Its options depend on the object's kind, so they are read only once the project is.
class SetCommand {
public:
    explicit SetCommand(const Command& command) : command_(command) {
        command.file("PROJECT", path_, "The project to change");
        command.word("NAME", name_,
                     std::string(name_help) +
                         ". The options that follow are those of `add` for its kind,\n"
                         "or for `landscape` those of `new`");
        command.defer_options();
    }

    Status run() {
        // The lock is held from before the options are read, so that the kind cannot change.
        change_.emplace(path_, json_);
        const Project& project = change_->original();
        if (name_ == "landscape") {
            return with_options<LandscapeArguments>(
                [&](LandscapeArguments& arguments) {
                    const Status status = change_->conclude(arguments.applied_to(project));
                    print_warnings(arguments.notes());
                    return status;
                },
                Purpose::change);
        }
        if (name_ == "weather" && unused_name(project, name_) == name_) {
            return with_options<WeatherArguments>([&](WeatherArguments& arguments) {
                return change_->conclude(arguments.applied_to(project));
            });
        }
        Status status = Status::done;
        project.with_object(id_named(project, name_),
                            [&](const auto& object) { status = set(object); });
        return status;
    }

private:
    /// Reads the options into a new `Options`, and then calls `act` with that.
    template <typename Options, typename Act, typename... Extras>
    Status with_options(const Act& act, const Extras&... extras) {
        std::optional<Options> options;
        return command_.run_deferred("set PROJECT NAME", [&](const Command& command) {
            options.emplace(command, extras...);
            if constexpr (requires { options->add_placement_options(); }) {
                options->add_placement_options();
            }
            command.flag("--json", json_, json_help);
            command.runs([&] { return act(*options); }, "");
        });
    }

    Status set(const Maze& maze) {
        return with_options<MazeArguments>(
            [&](MazeArguments& arguments) {
                arguments.check_destinations(path_);
                const Maze changed = arguments.applied_to(maze, *change_->original().theme);
                require_own_name(change_->original(), changed);
                const Status status = change_->conclude(with_replaced(change_->original(), changed),
                                                        nullptr, arguments.side_files(changed));
                print_warnings(arguments.notes());
                return status;
            },
            maze.design, Purpose::change);
    }

    Status set(const Prop& prop) {
        return with_options<PropArguments>(
            [&](PropArguments& arguments) {
                const Project& original = change_->original();
                const Prop changed = arguments.applied_to(prop, original);
                require_own_name(original, changed);
                require_on_map(original, changed);
                const World world =
                    world_within_prop_limit(with_replaced(original, changed), prop.id);
                return change_->conclude(world.project, &world);
            },
            Purpose::change);
    }

    template <typename Object>
    Status set(const Object& object) {
        return with_options<Arguments<Object>>(
            [&](Arguments<Object>& arguments) {
                const Project& original = change_->original();
                const Object changed = arguments.applied_to(object);
                require_own_name(original, changed);
                require_on_map(original, changed);
                const World world =
                    build_world(with_replaced(original, changed), nullptr, Progress::task());
                // As with `add`, a road that cannot be built changes nothing. Its name may always
                // change.
                const BuiltRoad* const road = world.find_road(object.id);
                return road != nullptr && road->laid->refusal && changed.shape != object.shape
                           ? change_->refuse(world, *road, false)
                           : change_->conclude(world.project, &world);
            },
            Purpose::change);
    }

    Command command_;
    QString path_;
    std::string name_;
    bool json_ = false;
    std::optional<ProjectChange> change_;
};

class RemoveCommand {
public:
    explicit RemoveCommand(const Command& command) {
        command.file("PROJECT", path_, "The project to change");
        command.word("NAME", name_, name_help);
        command.flag("--json", json_, json_help);
    }

    [[nodiscard]] Status run() const {
        ProjectChange change(path_, json_);
        return change.conclude(without(change.original(), id_named(change.original(), name_)));
    }

private:
    QString path_;
    std::string name_;
    bool json_ = false;
};

}  // namespace

void add_object_commands(const Command& program) {
    define<ListCommand>(program.subcommand("list", "List a project's objects and their settings"),
                        "list garden.wend --json");
    define<SetCommand>(program.subcommand("set", "Change an object, or the landscape"),
                       R"(set garden.wend "Grid maze" --seed 8 --rotate 30)");
    define<RemoveCommand>(program.subcommand("remove", "Take an object out of a project"),
                          "remove garden.wend Spring");
}

}  // namespace wend
