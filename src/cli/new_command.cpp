#include "wend/exports/heightmap.h"
#include "wend/files/locked_project.h"

#include "landscape_arguments.h"
#include "report.h"

namespace wend {
namespace {

class NewCommand {
public:
    explicit NewCommand(const Command& command) : arguments_(command, Purpose::create) {
        command.file("PROJECT", path_, "The .wend file to write");
    }

    Status run() {
        require_extension(path_, {"wend"});
        check_destination(path_);
        const Project project = arguments_.applied_to(std::nullopt);
        const Landscape& landscape = project.landscape;
        print_note(LockedProject(path_).replace(project));
        print_warnings(arguments_.notes());
        const ReliefSettings& relief = landscape.relief;
        fmt::print("{}\n",
                   landscape.imported
                       ? summary_of(**landscape.imported)
                       : fmt::format("{0}, seed {1}: {2} × {2} samples, {3} × {3} m",
                                     landform_names.at(static_cast<std::size_t>(relief.form)),
                                     relief.seed, relief.resolution, relief.size));
        return Status::done;
    }

private:
    LandscapeArguments arguments_;
    QString path_;
};

}  // namespace

void add_new_command(const Command& program) {
    define<NewCommand>(program.subcommand("new", "Make a landscape with nothing in it"),
                       "new garden.wend --preset island --seed 7");
}

}  // namespace wend
