#include "wend/base/failure.h"
#include "wend/exports/export.h"
#include "wend/files/bytes.h"
#include "wend/files/project_file.h"

#include "printing.h"
#include "progress.h"
#include "report.h"

namespace wend {
namespace {

class ExportCommand {
public:
    explicit ExportCommand(const Command& command) : command_(command) {
        command.file("PROJECT", project_, "The project to export");
        command.optional_setting(as());
        command.file(
            "-o,--output", order_.path,
            "A folder for an engine. A model is .glb, .obj or .wrl; a heightmap .png, .r16, "
            ".exr, .tif or .asc; a plan .pdf, .svg or .png; features .json; geo .geojson, .kml or "
            ".gpx; and web .html");
        add_printing_options(command, options_for(Target::plan), order_.print);
        command.settings(options_for(Target::glb));
        command.settings({options_for(Target::godot).back()});
        command.text_option(
            "--origin", "LAT,LON",
            "For geo or a .tif: the north-west corner of a map that has no place on the Earth of "
            "its own",
            order_.origin);
    }

    [[nodiscard]] Status run() {
        check_options();
        Progress progress(2);
        progress.begin("build");
        const World world = build_world(open_project(project_), nullptr, Progress::task());
        progress.begin("write");
        if (order_.target == Target::plan) {
            load_fonts();
        }
        const Exported told = write_export(world, order_, Progress::task());
        progress.finish();
        if (!told.summary.empty()) {
            fmt::print("{}\n", told.summary);
        }
        print_warnings(told.warnings);
        return Status::done;
    }

private:
    [[nodiscard]] Setting as() {
        return {"as", "", ChoiceField{&order_.target, target_names}, "", "What to write"};
    }

    [[nodiscard]] Settings options_for(Target target) {
        const Target chosen = std::exchange(order_.target, target);
        Settings options = settings_of(order_);
        order_.target = chosen;
        return options;
    }

    void check_options() {
        if (!command_.given("as")) {
            throw bad_input("Say what to export, with --as and {}.", allowed_values(as()));
        }
        const Settings apt = settings_of(order_);
        for (const Target other : {Target::glb, Target::godot, Target::plan}) {
            for (const Setting& option : options_for(other)) {
                if (command_.given(option.key) &&
                    std::ranges::count(apt, option.key, &Setting::key) == 0) {
                    throw bad_input("--{} has no effect on {}, so leave it out.", option.key,
                                    text_of(as()));
                }
            }
        }
        if (const QStringList extensions = extensions_of(order_.target); !extensions.isEmpty()) {
            require_extension(order_.path, extensions);
        }
        if (command_.given("origin") && order_.target != Target::geo &&
            !extension_of(order_.path).startsWith("tif")) {
            throw bad_input("--origin has an effect only on geo and on a .tif, so leave it out.");
        }
        if (same_file(project_, order_.path)) {
            throw bad_input("{}: that is the project itself, so name another file.",
                            order_.path.toStdString());
        }
        check_destination(order_);
    }

    Command command_;
    QString project_;
    Export order_;
};

}  // namespace

void add_export_command(const Command& program) {
    define<ExportCommand>(
        program.subcommand("export",
                           "Write a project as a model, an engine's folder, a plan or data"),
        "export garden.wend --as godot -o garden");
}

}  // namespace wend
