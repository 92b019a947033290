#include <QFileInfo>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"
#include "wend/files/project_file.h"
#include "wend/files/themes.h"
#include "wend/project/theming.h"

#include "command.h"

namespace wend {
namespace {

class ThemesCommand {
public:
    explicit ThemesCommand(const Command& command) {
        command.text_option("NAME", "",
                            "A theme to write out, or a project whose look is to be saved as one",
                            name_);
        command.text_option("-o,--output", "FILE.json",
                            "Where to write it; by default it is printed", output_);
    }

    [[nodiscard]] Status run() const {
        if (name_.isEmpty() && !output_.isEmpty()) {
            throw bad_input(
                "Say which theme to write, as in \"wendscape themes garden -o mine.json\".");
        }
        if (name_.isEmpty()) {
            for (const std::string_view name : builtin_theme_names) {
                fmt::print("{:9}{}\n", name,
                           open_theme(QString::fromUtf8(QByteArrayView(name))).summary);
            }
        } else if (output_.isEmpty()) {
            fmt::print("{}", encode_theme(named_theme()).toStdString());
        } else {
            require_extension(output_, {"json"});
            write_files({{output_, encode_theme(named_theme())}});
        }
        return Status::done;
    }

private:
    [[nodiscard]] Theme named_theme() const {
        if (extension_of(name_) != "wend") {
            return open_theme(name_);
        }
        const Project project = open_project(name_);
        const std::vector<Maze>& mazes = project.all<Maze>();
        return theme_of(
            project, mazes.empty() ? nullptr : &mazes.front(),
            QFileInfo(output_.isEmpty() ? name_ : output_).completeBaseName().toStdString());
    }

    QString name_;
    QString output_;
};

}  // namespace

void add_themes_command(const Command& program) {
    define<ThemesCommand>(
        program.subcommand("themes", "List the themes, or write one out to be edited"),
        "themes autumn -o mine.json");
}

}  // namespace wend
