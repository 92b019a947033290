// `check`, `render`, `vr` and `doctor`.

#include <QFileInfo>
#include <array>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"
#include "wend/files/locked_project.h"
#include "wend/files/pictures.h"
#include "wend/files/project_file.h"
#include "wend/render/offscreen.h"
#include "wend/scene/staging.h"
#include "wend/scene/viewpoints.h"
#include "wend/world/fixes.h"
#include "wend/world/mesh_limit.h"
#include "wend/xr/probe.h"
#include "wend/xr/visit.h"

#include "autosaver.h"
#include "command.h"
#include "report.h"

namespace wend {
namespace {

/// The flag, and what it came to.
class QualityFlag {
public:
    explicit QualityFlag(const Command& command) : command_(command) {
        command.optional_setting(
            {"quality", "", ChoiceField{&quality_, quality_names}, "",
             "Detail, range and smoothness; by default what suits the graphics device"});
    }

    [[nodiscard]] std::optional<Quality> chosen() const {
        return command_.given("quality") ? std::optional(quality_) : std::nullopt;
    }

private:
    Command command_;
    Quality quality_ = Quality::medium;
};

/// A project that is to be looked at must have nothing that cannot be shown.
Staged stage_whole(const Project& project, const Task& task = {}) {
    std::ranges::for_each(project.all<Maze>(), [](const Maze& maze) { require_standing(maze); });
    const auto world = std::make_shared<const World>(build_world(project, nullptr, task));
    require_meshes(*world);
    return {world, std::make_shared<const Scene>(build_scene(*world, {}, task))};
}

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

class CheckCommand {
public:
    explicit CheckCommand(const Command& command) {
        command.file("PROJECT", path_, "The project to check");
        command.flag("--fix", fix_, "Apply each problem's fix, and save the project");
        command.flag("--json", json_, json_help);
    }

    [[nodiscard]] Status run() const {
        const auto file = fix_ ? std::make_unique<LockedProject>(path_) : nullptr;
        const Project original = file ? file->read() : open_project(path_);
        Progress progress(1);
        progress.begin("solve");
        World world = build_world(original, nullptr, Progress::task());
        if (const Project project = fix_ ? with_all_fixed(original, &world) : original;
            project != original) {
            const World unfixed =
                std::exchange(world, build_world(project, &world, Progress::task()));
            file->save(world.project);
            progress.finish();
            for (const Problem& problem : json_ ? std::vector<Problem>{} : unfixed.problems) {
                fmt::print("Found: {} {}.\n", problem.message,
                           problem.remedy().empty() ? "It has no fix" : problem.remedy());
            }
        }
        print_report(report_of(world, true), progress, json_);
        return world.problems.empty() ? Status::done : Status::problems;
    }

private:
    QString path_;
    bool fix_ = false;
    bool json_ = false;
};

class RenderCommand {
public:
    explicit RenderCommand(const Command& command) : command_(command), quality_(command) {
        command.file("PROJECT", path_, "The project to draw");
        command.file("-o,--output", output_, "The PNG to write");
        command.settings({
            {"view", "", ChoiceField{&viewpoint_, viewpoint_names}, "", "Where to look from"},
            {"size", "", CountPairField{&size_, 1, 16000}, "pixels", "The size of the picture"},
            {"time", "", NumberField{&seconds_, 0, 1e6}, "s", "The moment of the animation"},

            {"solution", "", SwitchField{&guides_.solution}, "", "Show the way from start to goal"},
        });
        for (const Setting& setting : settings_of(weather_)) {
            command.optional_setting(setting);
        }
        command.text_option("--marker", "NAME", "Stand at this marker instead", marker_);
        command.option("--eye", "X,Y,Z", "Look from here instead, in metres east, up and south",
                       [this](const std::string& text) { eye_ = point_from("--eye", text); });
        command.option(
            "--look-at", "X,Y,Z", "What the eye looks at",
            [this](const std::string& text) { target_ = point_from("--look-at", text); });
    }

    Status run() {
        const auto given = [&](const char* key) { return command_.given(key); };
        if (eye_.has_value() != target_.has_value() ||
            std::ranges::count_if(std::array{"view", "marker", "eye"}, given) > 1) {
            throw bad_input("Give either --view, or --marker, or both --eye and --look-at.");
        }
        if (eye_ && glm::distance(*eye_, *target_) < 1e-3F) {
            throw bad_input("--eye and --look-at must be different places.");
        }
        require_extension(output_, {"png"});
        check_destination(output_);

        Progress progress(3);
        progress.begin("build");
        Project project = open_project(path_);
        command_.overrule(settings_of(project.weather), settings_of(weather_));
        const auto marker = std::ranges::find(project.all<Marker>(), marker_, &Marker::name);
        if (given("marker") && marker == project.all<Marker>().end()) {
            throw bad_input(R"({}: it has no marker named "{}".)", path_.toStdString(), marker_);
        }
        const auto [world, scene] = stage_whole(project, Progress::task());
        progress.begin("draw");
        View view = given("marker") ? view_of(*world, body_at(*world, *marker), 0.0F, size_)
                                    : view_from(*world, viewpoint_, size_);
        if (eye_) {
            view = look_at(*eye_, *target_, frustum_for(size_, aerial_lens));
        }
        const Picture picture =
            render_picture(*scene, view, size_, quality_.chosen(), guides_, seconds_);
        progress.begin("write");
        write_files({{output_, png_of(image_of(picture))}});
        return Status::done;
    }

private:
    Command command_;
    QString path_;
    QString output_;
    Viewpoint viewpoint_ = Viewpoint::overview;
    std::optional<glm::vec3> eye_;
    std::optional<glm::vec3> target_;
    glm::ivec2 size_{1280, 720};
    float seconds_ = 0.0F;
    QualityFlag quality_;
    Guides guides_;
    std::string marker_;
    Weather weather_;  ///< Only the settings that were given count.
};

class VrCommand {
public:
    explicit VrCommand(const Command& command) : command_(command), quality_(command) {
        command.file("PROJECT", path_, "The project to visit");
        command.settings({{"move", "", ChoiceField{&options_.movement, movement_names}, "",
                           "What pushing the right stick forward does"}});
        command.optional_setting(
            {"frames", "", CountField{&frames_, 1, 1e9}, "", "Leave after this many frames"});
        command.flag("--test", walk_only_, "Walk only: no editing, overview or hints");
        command.option("--record", "FILE.csv", "Write the head's pose each frame; never overwrites",
                       [this](const std::string& text) {
                           options_.record =
                               QFileInfo(QString::fromLocal8Bit(text)).filesystemFilePath();
                       });
    }

    Status run() {
        const Project project = open_project(path_);
        const Staged staged = stage_whole(project);
        options_.quality = quality_.chosen();
        options_.arrival = arrival(*staged.world);
        options_.frames = command_.given("frames") ? std::optional(frames_) : std::nullopt;
        Autosaver saver(project, staged, path_);
        options_.editing = walk_only_ ? std::nullopt : std::optional(saver.edit_callbacks());
        visit_in_headset(options_, [&] { return saver.staged(); });
        const Autosaver::Summary saved = saver.finish();
        print_warnings(saved.warnings);
        print_note(saved.kept);
        if (saved.edits > 0) {
            fmt::print("Saved {} edit{} in {}\n", saved.edits, saved.edits == 1 ? "" : "s",
                       path_.toStdString());
            const auto world = saver.staged().world;
            for (const Problem& problem : world->problems) {
                fmt::print(stderr, "Warning: {}\n", problem.message);
            }
        }
        return Status::done;
    }

private:
    Command command_;
    QString path_;
    QualityFlag quality_;
    VisitOptions options_;
    int frames_ = 0;
    bool walk_only_ = false;
};

Status run_doctor() {
    fmt::print("Vulkan:   {}\n", probe_vulkan().description);
    fmt::print("OpenXR:   {}\n", probe_headset().description);
    fmt::print("Pictures: {}\n", picture_formats().join(' ').toStdString());
    return Status::done;
}

}  // namespace

void add_project_commands(const Command& program) {
    define<CheckCommand>(program.subcommand("check", "Build a project and list its problems"),
                         "check garden.wend --json");
    define<RenderCommand>(program.subcommand("render", "Draw a picture of a project"),
                          "render garden.wend --view entrance -o garden.png");
    define<VrCommand>(program.subcommand("vr", "Walk a project in a headset"),
                      "vr garden.wend --record walk.csv");
    program.subcommand("doctor", "Say what was found of Vulkan, OpenXR and picture formats")
        .runs(run_doctor, "doctor");
}

}  // namespace wend
