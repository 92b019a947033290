#include <algorithm>
#include <future>

#include "wend/base/failure.h"
#include "wend/exports/drawings.h"
#include "wend/exports/features.h"
#include "wend/exports/model.h"
#include "wend/exports/print.h"
#include "wend/exports/series.h"
#include "wend/exports/solid.h"
#include "wend/exports/texture_map.h"
#include "wend/files/locked_project.h"
#include "wend/files/pictures.h"

#include "landscape_arguments.h"
#include "maze_arguments.h"
#include "printing.h"
#include "report.h"

namespace wend {
namespace {

Report report_on(const std::vector<Maze>& mazes) {
    Report report;
    for (const Maze& maze : mazes) {
        report.sites.push_back(
            {.maze = maze, .survey = std::make_shared<const Survey>(survey(maze))});
        std::ranges::move(problems_of(maze, *report.sites.back().survey),
                          std::back_inserter(report.problems));
    }
    return report;
}

class MazeCommand {
public:
    MazeCommand(const Command& command, const AnyDesign& kind)
        : command_(command), arguments_(command, kind, Purpose::create), theme_(command) {
        command.files(
            "-o,--output", outputs_,
            "What to write: .wend, .png (the texture map, or with a printing option a page), .svg, "
            ".pdf, .glb, .stl, .dxf or .json. It may be given more than once");
        command.settings(settings_of(texture_));
        if (Maze{.design = kind}.block_layout() != nullptr) {
            command.flag("--blocks", blocks_, "Write a PNG with one pixel a block");
        }
        add_printing_options(command, settings_of(print_), print_);
        command.settings(settings_of(solid_));
        if (kind_of(kind).is_generated) {
            command.settings(settings_of(series_));
        }
        command.flag("--json", json_, json_help);
    }

    Status run() {
        check_options();
        Progress progress(3);
        progress.begin("generate");
        const bool must_stand = writes({"glb", "json", "stl", "dxf"});
        const Project project = theme_.applied_to(project_around(arguments_.fulfil(must_stand)));
        const std::vector<Maze> mazes = series_from(project.all<Maze>().front(), series_);

        progress.begin("solve");
        // The other core surveys while this one, which may need the fonts, makes the files.
        std::future<Report> surveyed = std::async(std::launch::async, report_on, std::cref(mazes));
        std::vector<FileContents> files = arguments_.side_files(mazes.front());
        QString project_path;
        for (const QString& output : outputs_) {
            if (extension_of(output) == "wend") {
                project_path = output;
            } else {
                files.push_back({output, contents(extension_of(output), project, mazes)});
            }
        }
        const Report report = surveyed.get();

        progress.begin("write");
        std::optional<std::string> replaced;
        if (project_path.isEmpty()) {
            write_files(files);
        } else {
            replaced = LockedProject(project_path).replace(project, std::move(files));
        }
        print_report(report, progress, json_);
        print_warnings(arguments_.notes());
        print_note(replaced);
        return Status::done;
    }

private:
    /// The first printing option that was given.
    [[nodiscard]] std::string_view printing_option() {
        const Settings printing = settings_of(print_);
        const auto given = std::ranges::find_if(
            printing, [&](const Setting& setting) { return command_.given(setting.key); });
        return given == printing.end() ? "" : given->key;
    }

    [[nodiscard]] qsizetype count_of(const QStringList& formats) const {
        return std::ranges::count_if(outputs_, [&](const QString& output) {
            return formats.contains(extension_of(output));
        });
    }

    [[nodiscard]] bool writes(const QStringList& formats) const { return count_of(formats) > 0; }

    /// An option that the outputs would ignore is a mistake that the user should hear of.
    void check_options() {
        for (const QString& output : outputs_) {
            require_extension(output, {"wend", "png", "svg", "pdf", "glb", "stl", "dxf", "json"});
            arguments_.check_destinations(output);
            if (count_of({extension_of(output)}) > 1) {
                throw bad_input(
                    "-o names two .{} files, which would be the same, so name only one.",
                    extension_of(output).toStdString());
            }
        }
        const bool printed = !printing_option().empty();
        if (printed && !writes({"png", "svg", "pdf"})) {
            throw bad_input("--{} is for printing, so write a .pdf, .svg or .png.",
                            printing_option());
        }
        if (command_.any_given(settings_of(solid_)) && !writes({"stl"})) {
            throw bad_input("--size and --base are for a solid, so write an .stl.");
        }
        if (blocks_ && (!writes({"png"}) || printed || command_.given("pixels-per-metre"))) {
            throw bad_input("--blocks writes a bare .png, with no scale or printing options.");
        }
        if (command_.given("pixels-per-metre") && texture_.pixels_per_metre == 0.0F) {
            throw bad_input("--pixels-per-metre must be more than 0.");
        }
        if (series_.count > 1 && count_of({"pdf", "json"}) < outputs_.size()) {
            throw bad_input("--count makes a book or a list, so write a .pdf or a .json.");
        }
        if (series_.rising && series_.count == 1) {
            throw bad_input("--rising needs a --count of more than 1.");
        }
    }

    [[nodiscard]] QByteArray contents(const QString& format, const Project& project,
                                      const std::vector<Maze>& mazes) {
        const Maze& maze = mazes.front();
        if (format == "glb") {
            return model_glb(model_of(maze, project));
        }
        if (format == "json") {
            return features_json(project, mazes);
        }
        if (format == "stl" || format == "dxf") {
            return format == "stl" ? maze_stl(maze, solid_) : maze_dxf(maze);
        }
        if (format == "png" && blocks_ && maze.block_layout() == nullptr) {
            throw bad_input("Only square cells are made of blocks, so leave out --blocks.");
        }
        if (format == "png" && printing_option().empty()) {
            return png_of(blocks_ ? block_map(*maze.block_layout()) : texture_map(maze, texture_));
        }
        load_fonts();
        if (format == "pdf") {
            return print_pdf(mazes, print_);
        }
        return format == "svg" ? print_svg(maze, print_) : print_png(maze, print_);
    }

    Command command_;
    MazeArguments arguments_;
    ThemeArgument theme_;
    QStringList outputs_;
    SolidSettings solid_;
    TextureMapSettings texture_;
    PrintSettings print_;
    Series series_;
    bool blocks_ = false;
    bool json_ = false;
};

}  // namespace

void add_maze_command(const Command& program) {
    const Command maze = program.subcommand("maze", "Make one maze, on flat ground");
    maze.example("maze grid --cells 20x15 -o garden.wend");
    for (const AnyDesign& design : blank_designs()) {
        const MazeKind& kind = kind_of(design);
        define<MazeCommand>(maze.subcommand(std::string(kind.key), kind.summary),
                            fmt::format("maze {} {} -o garden.wend", kind.key, kind.example),
                            design);
    }
}

}  // namespace wend
