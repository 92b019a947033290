// `check`, `vr` and `doctor`.

#include <QFileInfo>
#include <array>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"
#include "wend/files/locked_project.h"
#include "wend/files/pictures.h"
#include "wend/files/project_file.h"
#include "wend/scene/staging.h"
#include "wend/world/fixes.h"
#include "wend/world/mesh_limit.h"
#include "wend/xr/probe.h"
#include "wend/xr/visit.h"

#include "autosaver.h"
#include "command.h"
#include "report.h"
#include "viewing.h"

namespace wend {
namespace {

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
    add_render_command(program);
    define<VrCommand>(program.subcommand("vr", "Walk a project in a headset"),
                      "vr garden.wend --record walk.csv");
    program.subcommand("doctor", "Say what was found of Vulkan, OpenXR and picture formats")
        .runs(run_doctor, "doctor");
}

}  // namespace wend
