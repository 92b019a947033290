#include "filing.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QRegularExpression>
#include <QUrl>
#include <algorithm>

#include "wend/base/random.h"
#include "wend/files/bytes.h"
#include "wend/files/pictures.h"
#include "wend/files/project_file.h"
#include "wend/project/maze_edits.h"

#include "dialogs.h"
#include "importing.h"

namespace wend {
namespace {

Maze maze_traced_from(Picture picture, const QString& path) {
    return laid_out(
        {.name = QFileInfo(path).completeBaseName().toStdString(),
         .design = SketchDesign{{drawing_from(std::move(picture)), path.toStdString()}}});
}

}  // namespace

bool is_project_file(const QString& path) {
    return extension_of(path) == "wend";
}

Maze maze_traced_from(const QString& path) {
    Picture picture = read_picture(path);
    try {
        return maze_traced_from(std::move(picture), QFileInfo(path).absoluteFilePath());
    } catch (const Failure& failure) {
        throw bad_input("{}: {}", path.toStdString(), failure.what());
    }
}

QString file_suggested_by(const std::string& name, const QString& project_path) {
    static const QRegularExpression unsafe(R"([/\\:*?"<>|.])");
    return QFileInfo(project_path)
        .dir()
        .absoluteFilePath(QString::fromStdString(name).replace(unsafe, "-"));
}

void Filing::start_anew() {
    if (settle_unsaved_work()) {
        desk_.document.replace({preset(Landform::valley, fresh_seed())}, {});
    }
}

void Filing::open_example(const QString& name) {
    if (settle_unsaved_work()) {
        desk_.document.replace(open_project(":/examples/" + name + ".wend"), {});
    }
}

void Filing::open(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    if (is_heightmap_file(path)) {
        import_heightmap(desk_, &window_, path);
        return;
    }
    if (extension_of(path) == "csv") {
        show_walks({path});
        return;
    }
    if (!is_project_file(path)) {
        desk_.add_maze([path] { return maze_traced_from(path); });
        return;
    }
    try {
        if (settle_unsaved_work()) {
            desk_.document.replace(open_project(path), path);
        }
    } catch (const Failure& failure) {
        emit desk_.failed(failure);
    }
}

void Filing::record_a_test() {
    const std::string name =
        QDateTime::currentDateTime().toString("'walk' yyyy-MM-dd hhmmss").toStdString();
    const QString path = ask_where_to_save(&window_, tr("Record the walk"),
                                           file_suggested_by(name, desk_.document.path()),
                                           {tr("Recorded walk (*.csv)")});
    if (!path.isEmpty() && !desk_.headset.is_on()) {
        desk_.headset.enter(desk_.arrival(), desk_.outlook().quality, path);
    }
}

void Filing::show_walks(const QStringList& paths) {
    std::vector<RecordedWalk> walks = desk_.outlook().walks;
    for (const QString& path : paths) {
        try {
            walks.push_back(read_walk(path));
        } catch (const Failure& failure) {
            emit desk_.failed(failure);
        }
    }
    desk_.set(&Outlook::walks, std::move(walks));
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
        desk_.add_maze([image] { return maze_traced_from(picture_of(image), {}); });
    } else {
        emit desk_.failed(bad_input("There is no picture to paste. Copy one first."));
    }
}

bool Filing::save() {
    return desk_.document.path().isEmpty() ? save_as() : save_to(desk_.document.path());
}

bool Filing::save_as() {
    const QString& present = desk_.document.path();
    const std::string name =
        present.isEmpty() ? "garden" : QFileInfo(present).completeBaseName().toStdString();
    const QString path =
        ask_where_to_save(&window_, tr("Save the project"), file_suggested_by(name, present),
                          {tr("Wendscape project (*.wend)")});
    return !path.isEmpty() && save_to(path);
}

bool Filing::save_to(const QString& path) {
    try {
        save_project(desk_.document.project(), path);
    } catch (const Failure& failure) {
        emit desk_.failed(failure);
        return false;
    }
    desk_.document.mark_saved(path);
    emit saved(path);
    return true;
}

bool Filing::settle_unsaved_work() {
    if (!desk_.document.is_modified()) {
        return true;
    }
    const auto answer = QMessageBox::question(
        &window_, "Wendscape", tr("Save the changes to this project?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

}  // namespace wend
