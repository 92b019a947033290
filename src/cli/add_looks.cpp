#include <fmt/ranges.h>

#include "wend/files/textures.h"
#include "wend/project/theming.h"

#include "add_command.h"
#include "object_arguments.h"

namespace wend {
namespace {

class AddRestyling : AddCommand {
public:
    AddRestyling(const Command& command, SharedPath path) : AddCommand(command, std::move(path)) {
        command.text_option("--maze", "NAME", "The maze whose walls it changes", maze_);
        command.settings(settings_of(brush_));
        command.points("at", points_,
                       "Where the stroke begins, east and south of the map's north-west corner");
        command.points("to", onward_, "Where it goes on to; give it again for each bend");
    }

    Status run() {
        require_place();
        if (!command().given("maze") ||
            command().count_given({"style", "wall-height", "ruin"}) == 0) {
            throw bad_input(
                "Give --maze NAME, and at least one of --style, --wall-height and --ruin.");
        }
        ProjectChange change = begin();
        Maze maze = object_named<Maze>(change.original(), maze_, "maze");
        points_.insert(points_.end(), onward_.begin(), onward_.end());
        for (glm::vec2& point : points_) {
            point = maze.placement.to_local(point);
        }
        if (!bounds_of(points_).grown(brush_.radius).overlaps(bounds_of(maze))) {
            throw bad_input("The stroke misses {}, whose centre is at {},{}.", maze.name,
                            maze.placement.centre.x, maze.placement.centre.y);
        }
        maze.coats.push_back(
            brush_.coat_along(scaled(points_, 1.0F / pitch_of(maze)), pitch_of(maze)));
        return change.conclude(with_replaced(change.original(), std::move(maze)));
    }

private:
    std::string maze_;
    CoatBrush brush_{.height = std::nullopt};
    Polyline points_;
    Polyline onward_;
};

class AddTexture : AddCommand {
public:
    AddTexture(const Command& command, SharedPath path) : AddCommand(command, std::move(path)) {
        command.file("PICTURE", picture_,
                     "A picture, with any maps that lie beside it, or none to take it off");
        command.text_option("--on", "NAME",
                            fmt::format("A layer of the ground ({}), or another material",
                                        fmt::join(ground_role_names, ", ")),
                            material_);
        command.settings(settings_of(asked_));
    }

    Status run() {
        const std::optional<MaterialId> material = builtin_materials()->find(material_);
        if (!material || !takes_a_texture(*material)) {
            throw bad_input("--on must be one of {}, or another solid material.",
                            fmt::to_string(fmt::join(ground_role_names, ", ")));
        }
        ProjectChange change = begin();
        Project project = change.original();
        command().overrule(settings_of(project.finishes[*material]), settings_of(asked_));
        return change.conclude(with_texture(
            std::move(project), {.kind = TextureTarget::Kind::material, .material = *material},
            picture_ == "none" ? std::nullopt : std::optional(read_texture(picture_))));
    }

private:
    QString picture_;
    std::string material_;
    Finish asked_;
};

}  // namespace

void offer_looks(const Command& add, const SharedPath& path) {
    offer<AddRestyling>(
        add, "restyling",
        "A stroke that changes the style, height or ruin of the walls that it touches",
        R"(--maze "Grid maze" --at 500,500 --radius 5 --wall-height 0.8)", path);
    offer<AddTexture>(add, "texture",
                      "Your own picture, on a layer of the ground or another material",
                      "moss.jpg --on grass --size 3", path);
}

}  // namespace wend
