#include <memory>
#include <utility>

#include "wend/files/locked_project.h"
#include "wend/files/project_file.h"
#include "wend/world/fixes.h"

#include "command.h"
#include "report.h"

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

}  // namespace

void add_check_command(const Command& program) {
    define<CheckCommand>(program.subcommand("check", "Build a project and list its problems"),
                         "check garden.wend --json");
}

}  // namespace wend
