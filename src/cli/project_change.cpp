#include "project_change.h"

#include "report.h"

namespace wend {

ProjectChange::ProjectChange(const QString& path, const bool& as_json, int stages)
    : file_(path), original_(file_.read()), as_json_(as_json), progress_(stages) {
    progress_.begin("generate");
}

Status ProjectChange::conclude(const Project& project, const World* before,
                               std::vector<FileContents> files) {
    progress_.begin("solve");
    const World world = build_world(project, before, Progress::task());
    progress_.begin("write");
    file_.save(world.project, std::move(files));
    print_report(report_of(world), progress_, as_json_);
    return Status::done;
}

Status ProjectChange::refuse(const World& world, const BuiltRoad& road, bool names_it) {
    progress_.finish();
    fmt::print(stderr, "{}{}\n", names_it ? road.name + ": " : "", road.laid->refusal->reason);
    if (as_json_) {
        print_report(report_of(world), progress_, true);
    }
    return Status::problems;
}

}  // namespace wend
