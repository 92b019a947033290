#include <QFileInfo>

#include "wend/files/project_file.h"
#include "wend/xr/visit.h"

#include "autosaver.h"
#include "command.h"
#include "report.h"
#include "viewing.h"

namespace wend {
namespace {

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

}  // namespace

void add_vr_command(const Command& program) {
    define<VrCommand>(program.subcommand("vr", "Walk a project in a headset"),
                      "vr garden.wend --record walk.csv");
}

}  // namespace wend
