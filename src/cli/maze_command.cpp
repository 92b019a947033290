#include <algorithm>

#include "wend/base/failure.h"
#include "wend/exports/features.h"
#include "wend/exports/model.h"
#include "wend/exports/print.h"
#include "wend/exports/series.h"
#include "wend/exports/texture_map.h"
#include "wend/files/locked_project.h"
#include "wend/files/pictures.h"

#include "landscape_arguments.h"
#include "maze_arguments.h"
#include "printing.h"
#include "report.h"

namespace wend {
namespace {

class MazeCommand {
public:
    MazeCommand(const Command& command, const AnyDesign& kind)
        : command_(command), arguments_(command, kind, Purpose::create), theme_(command) {
        command.file("-o,--output", output_,
                     "What to write: .wend, .png (the texture map, or with a printing option a "
                     "page), .svg, .pdf, .glb or .json");
        command.settings(settings_of(texture_));
        if (Maze{.design = kind}.block_layout() != nullptr) {
            command.flag("--blocks", blocks_, "Write a PNG with one pixel a block");
        }
        add_printing_options(command, settings_of(print_), print_);
        if (kind_of(kind).is_generated) {
            command.settings(settings_of(series_));
        }
        command.flag("--json", json_, json_help);
    }

    Status run() {
        check_options();
        Progress progress(3);
        progress.begin("generate");
        const bool must_stand = QStringList{"glb", "json"}.contains(extension_of(output_));
        const Project project = theme_.applied_to(project_around(arguments_.fulfil(must_stand)));
        const std::vector<Maze> mazes = series_from(project.all<Maze>().front(), series_);

        progress.begin("solve");
        Report report;
        for (const Maze& maze : mazes) {
            report.sites.push_back(
                {.maze = maze, .survey = std::make_shared<const Survey>(survey(maze))});
            std::ranges::move(problems_of(maze, *report.sites.back().survey),
                              std::back_inserter(report.problems));
        }

        progress.begin("write");
        std::vector<FileContents> files = arguments_.side_files(mazes.front());
        std::optional<std::string> replaced;
        if (extension_of(output_) == "wend") {
            replaced = LockedProject(output_).replace(project, std::move(files));
        } else {
            files.push_back({output_, contents(project, mazes)});
            write_files(files);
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

    /// An option that the output would ignore is a mistake that the user should hear of.
    void check_options() {
        const QString format = extension_of(output_);
        require_extension(output_, {"wend", "png", "svg", "pdf", "glb", "json"});
        arguments_.check_destinations(output_);
        const bool printed = !printing_option().empty();
        if (printed && !QStringList{"png", "svg", "pdf"}.contains(format)) {
            throw bad_input("--{} is for printing, so write a .pdf, .svg or .png.",
                            printing_option());
        }
        if (blocks_ && (format != "png" || printed || command_.given("pixels-per-metre"))) {
            throw bad_input("--blocks writes a bare .png, with no scale or printing options.");
        }
        if (command_.given("pixels-per-metre") && texture_.pixels_per_metre == 0.0F) {
            throw bad_input("--pixels-per-metre must be more than 0.");
        }
        if (series_.count > 1 && format != "pdf" && format != "json") {
            throw bad_input("--count makes a book or a list, so write a .pdf or a .json.");
        }
        if (series_.rising && series_.count == 1) {
            throw bad_input("--rising needs a --count of more than 1.");
        }
    }

    [[nodiscard]] QByteArray contents(const Project& project, const std::vector<Maze>& mazes) {
        const Maze& maze = mazes.front();
        const QString format = extension_of(output_);
        if (format == "glb") {
            return model_glb(model_of(maze, project));
        }
        if (format == "json") {
            World all = build_world(project);
            for (const Maze& other : std::span(mazes).subspan(1)) {
                all.sites.push_back(build_world(project_around(other)).sites.front());
            }
            return features_json(all);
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
    QString output_;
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
