#include "wend/base/failure.h"
#include "wend/exports/film.h"
#include "wend/files/bytes.h"
#include "wend/files/project_file.h"

#include "progress.h"
#include "viewing.h"

namespace wend {
namespace {

glm::vec3 point_from(std::string_view flag, const std::string& text) {
    constexpr float farthest = 10.0F * max_map_size;
    const QStringList parts = QString::fromStdString(text).split(',');
    glm::vec3 point(0.0F);
    for (int axis = 0; axis < 3; ++axis) {
        bool read = false;
        point[axis] = parts.size() == 3 ? parts[axis].toFloat(&read) : 0.0F;
        if (!read || !(std::abs(point[axis]) <= farthest)) {
            throw bad_input("{} must be X,Y,Z, each within {} m of zero, not \"{}\".", flag,
                            farthest, text);
        }
    }
    return point;
}

class RenderCommand {
public:
    explicit RenderCommand(const Command& command) : command_(command), quality_(command) {
        command.file("PROJECT", path_, "The project to draw");
        command.file("-o,--output", output_, "The PNG or JPEG to write, or for a film the MP4");
        command.settings(
            {{"view", "", ChoiceField{&viewpoint_, viewpoint_names}, "", "Where to look from"}});
        command.settings(settings_of(film_.shot));
        command.settings({
            {"time", "", NumberField{&film_.shot.seconds, 0, 1e6}, "s",
             "The moment of the animation"},
            {"panorama", "", SwitchField{&is_panorama_}, "",
             "All round the eye, as wide as --size and half as high"},
        });
        for (const Setting& setting : settings_of(weather_)) {
            command.optional_setting(setting);
        }
        command.text_option("--marker", "NAME", "Look through this marker instead", marker_);
        command.option("--eye", "X,Y,Z", "Look from here instead, in metres east, up and south",
                       [this](const std::string& text) { eye_ = point_from("--eye", text); });
        command.option(
            "--look-at", "X,Y,Z", "What the eye looks at",
            [this](const std::string& text) { target_ = point_from("--look-at", text); });
        command.settings(settings_of(film_));
        command.text_option("--maze", "NAME", "The maze that a film walks or circles", maze_);
    }

    Status run() {
        require_extension(output_, {"png", "jpg", "jpeg", "mp4"});
        const bool is_film = extension_of(output_) == "mp4";
        is_film ? check_film_options() : check_still_options();
        check_destination(output_);
        film_.shot.quality = quality_.chosen();

        Progress progress(3);
        progress.begin("build");
        Project project = open_project(path_);
        command_.overrule(settings_of(project.weather), settings_of(weather_));
        const std::optional<ObjectId> maze = named<Maze>(project, "maze", maze_);
        const std::optional<ObjectId> marker = named<Marker>(project, "marker", marker_);
        const auto [world, scene] = stage_whole(project, Progress::task());

        progress.begin("draw");
        if (is_film) {
            const Tour tour(*world, film_.tour, maze, film_.shot.size, Progress::task());
            write_film(*scene, tour, film_, output_, Progress::task());
            return Status::done;
        }
        const View view = view_in(*world, marker);
        const Picture picture =
            is_panorama_ ? panorama_of(*scene, camera_of(view), film_.shot, Progress::task())
                         : still_of(*scene, view, film_.shot, Progress::task());
        progress.begin("write");
        write_picture(picture, output_);
        return Status::done;
    }

private:
    void check_film_options() const {
        if (command_.count_given({"view", "marker", "eye", "look-at", "panorama"}) != 0) {
            throw bad_input(
                "A film takes its views from --tour, so leave out --view, --marker, --eye, "
                "--look-at and --panorama.");
        }
        check_film(film_);
    }

    void check_still_options() {
        if (command_.count_given({"tour", "seconds", "fps", "maze"}) != 0) {
            throw bad_input(
                "--tour, --seconds, --fps and --maze are for a film, so name an .mp4 file.");
        }
        if (eye_.has_value() != target_.has_value() ||
            command_.count_given({"view", "marker", "eye"}) > 1) {
            throw bad_input("Give either --view, or --marker, or both --eye and --look-at.");
        }
        if (eye_ && glm::distance(*eye_, *target_) < 1e-3F) {
            throw bad_input("--eye and --look-at must be different places.");
        }
        if (is_panorama_ && !command_.given("size")) {
            film_.shot.size = {4096, 2048};
        }
    }

    template <typename Object>
    [[nodiscard]] std::optional<ObjectId> named(const Project& project, const char* key,
                                                const std::string& name) const {
        if (!command_.given(key)) {
            return std::nullopt;
        }
        const auto found = std::ranges::find(project.all<Object>(), name, &Object::name);
        if (found == project.all<Object>().end()) {
            throw bad_input(R"({}: it has no {} named "{}".)", path_.toStdString(), key, name);
        }
        return found->id;
    }

    [[nodiscard]] View view_in(const World& world, std::optional<ObjectId> marker) const {
        const glm::ivec2 size = film_.shot.size;
        if (eye_) {
            return look_at(*eye_, *target_, frustum_for(size, aerial_lens));
        }
        return marker ? camera_of(world, *world.project.find<Marker>(*marker)).view(size)
                      : view_from(world, viewpoint_, size);
    }

    Command command_;
    QString path_;
    QString output_;
    Viewpoint viewpoint_ = Viewpoint::overview;
    std::optional<glm::vec3> eye_;
    std::optional<glm::vec3> target_;
    Film film_;  ///< A still uses only its shot.
    bool is_panorama_ = false;
    QualityFlag quality_;
    std::string marker_;
    std::string maze_;
    Weather weather_;  ///< Only the settings that were given count.
};

}  // namespace

void add_render_command(const Command& program) {
    define<RenderCommand>(program.subcommand("render", "Draw a picture or a film of a project"),
                          "render garden.wend --view entrance -o garden.png");
}

}  // namespace wend
