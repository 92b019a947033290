#include "io/filing.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>
#include <algorithm>

#include "wend/base/random.h"
#include "wend/files/bytes.h"
#include "wend/files/failure_place.h"
#include "wend/files/models.h"
#include "wend/files/pictures.h"
#include "wend/files/project_file.h"
#include "wend/files/sketch_sources.h"
#include "wend/files/themes.h"
#include "wend/project/maze_edits.h"
#include "wend/project/theming.h"
#include "wend/world/fixes.h"

#include "app/dialogs.h"
#include "io/importing.h"
#include "io/models.h"
#include "io/theming.h"

namespace wend {
namespace {

Maze maze_traced_from(SketchRecipe recipe) {
    const QFileInfo source(QString::fromStdString(recipe.source));
    return laid_out({.name = source.completeBaseName().toStdString(),
                     .design = SketchDesign{std::move(recipe)}});
}

}  // namespace

bool is_project_file(const QString& path) {
    static const QRegularExpression ending(R"(\.wend((\.\d+)?\.bak)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending);
}

FileStamp stamp_of(const QString& path) {
    return extension_of(path) == "wend" ? FileStamp(path) : FileStamp();
}

Maze maze_traced_from(const QString& path, std::vector<std::string>& notes) {
    SketchRecipe recipe = with_picture_file({}, path, notes);
    return naming_failures(path.toStdString(), [&] { return maze_traced_from(std::move(recipe)); });
}

Project in_first_theme(Project project) {
    return with_theme(std::move(project), open_theme("garden"));
}

Project project_of_its_own(Maze maze) {
    const Project valley = in_first_theme({preset(Landform::valley, 1)});
    maze.placement.centre = free_spot(build_world(valley), maze);
    return with_added(valley, std::move(maze));
}

void Filing::take_sketch(std::function<Maze()> make, EditNotes notes) {
    Document& document = context_.document;
    const bool is_untouched = document.path().isEmpty() && document.history().count() == 0 &&
                              !document.is_modified() && !context_.slow_edits.is_busy() &&
                              !document.committed().all<Maze>().empty();
    context_.reveal(Panes::plan);  // The picture lies there, under its trace.
    if (!is_untouched) {
        context_.add_maze(std::move(make), std::move(notes));
        return;
    }
    const auto change = [make = std::move(make), shown = document.committed()](
                            Project project, const std::stop_token& stop) {
        Maze maze = make();
        if (project == shown) {
            Project own = project_of_its_own(std::move(maze));
            // Undo brings the other objects back, and none may be taken for this one.
            own.all<Maze>().front().id = std::max(shown.newest(), own.newest()) + 1;
            return own;
        }
        // The artist began to work on what was shown while the picture was being traced.
        maze.placement.centre = free_spot(build_world(project, nullptr, stop), maze);
        return with_added(std::move(project), std::move(maze));
    };
    const auto show = [this] {
        const ObjectId id = context_.document.committed().all<Maze>().back().id;
        context_.document.select(id);
        context_.frame(id);
    };
    context_.slow_edits.submit({.label = tr("Open a picture"),
                                .change = change,
                                .on_done = show,
                                .notes = std::move(notes)});
}

bool Filing::start_anew() {
    const bool goes_ahead = saving_.settle_unsaved_work();
    if (goes_ahead) {
        context_.document.replace(in_first_theme({preset(Landform::valley, fresh_seed())}), {});
    }
    return goes_ahead;
}

void Filing::start_with_a_maze() {
    if (start_anew()) {
        context_.in_view = {};
        context_.add_maze([seed = fresh_seed()] {
            return laid_out({.design = blank_designs().front(), .seed = seed});
        });
    }
}

void Filing::open_example(const QString& name) {
    if (saving_.settle_unsaved_work()) {
        context_.document.replace(open_project(":/examples/" + name + ".wend"), {});
    }
}

void Filing::open(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    if (is_heightmap_file(path)) {
        import_heightmap(context_, &window_, path);
        return;
    }
    if (is_model_file(path)) {
        add_model(context_, path, context_.in_view.centre());
        return;
    }
    if (extension_of(path) == "csv") {
        show_walks({path});
        return;
    }
    if (extension_of(path) == "json") {
        use_theme(context_, path);
        return;
    }
    if (!is_project_file(path)) {
        const EditNotes notes = new_edit_notes();
        take_sketch([path, notes] { return maze_traced_from(path, *notes); }, notes);
        return;
    }
    context_.attempt([&] {
        if (saving_.settle_unsaved_work()) {
            const FileStamp stamp = stamp_of(path);  // First, so that no change slips in between.
            context_.document.replace(open_project(path), stamp);
        }
    });
}

void Filing::record_a_test() {
    const std::string name =
        QDateTime::currentDateTime().toString("'walk' yyyy-MM-dd hhmmss").toStdString();
    const QString path = ask_where_to_save(&window_, tr("Record the walk"),
                                           file_suggested_by(name, context_.document.path()),
                                           {tr("Recorded walk (*.csv)")});
    if (!path.isEmpty() && !context_.headset.is_on()) {
        context_.headset.enter(context_.arrival(), context_.view_state().quality, path);
    }
}

void Filing::show_walks(const QStringList& paths) {
    std::vector<RecordedWalk> walks = context_.view_state().walks;
    for (const QString& path : paths) {
        context_.attempt([&] { walks.push_back(read_walk(path)); });
    }
    context_.set(&ViewState::walks, std::move(walks));
}

bool Filing::can_take(const QMimeData& data) {
    return data.hasImage() || std::ranges::any_of(data.urls(), &QUrl::isLocalFile);
}

void Filing::take(const QMimeData& data) {
    // The file is better than its pixels: it knows its name, and which way is up.
    if (std::ranges::any_of(data.urls(), &QUrl::isLocalFile)) {
        for (const QUrl& url : data.urls()) {
            // Later, so that no question is asked while the other program waits for its drop.
            QMetaObject::invokeMethod(
                this, [this, url] { open(url.toLocalFile()); }, Qt::QueuedConnection);
        }
    } else if (const auto image = qvariant_cast<QImage>(data.imageData()); !image.isNull()) {
        take_sketch([image] { return maze_traced_from({Drawing(picture_of(image))}); });
    } else {
        emit context_.failed(
            bad_input("There is nothing to paste. Copy a picture or some objects first."));
    }
}

}  // namespace wend
