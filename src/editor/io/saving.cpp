#include "io/saving.h"

#include <QFileInfo>
#include <QPushButton>

#include "wend/files/locked_project.h"
#include "wend/files/project_file.h"

#include "app/dialogs.h"

namespace wend {

Saving::Saving(EditorContext& context, QWidget& window) : context_(context), window_(window) {
    connect(&job_, &BackgroundJob::failed, &context, &EditorContext::failed);
}

void Saving::save() {
    job_.wait();
    const FileStamp stamp = context_.document.stamp();
    if (stamp.path.isEmpty()) {
        save_as();
        return;
    }
    if (!stamp.has_changed()) {
        save_to(stamp.path);
        return;
    }
    QMessageBox box(QMessageBox::Warning, "Wendscape",
                    tr("Another program has changed %1 since it was opened or saved here.")
                        .arg(QFileInfo(stamp.path).fileName()),
                    QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    QPushButton* const elsewhere = box.addButton(tr("Save &as…"), QMessageBox::AcceptRole);
    const QPushButton* const over = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    const QPushButton* const theirs = box.addButton(tr("&Reload"), QMessageBox::ActionRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    if (box.clickedButton() == elsewhere) {
        save_as();
    } else if (box.clickedButton() == over) {
        save_to(stamp.path);
    } else if (box.clickedButton() == theirs) {
        reload();
    }
}

/// Reloading is a step of history, so that Undo brings back what was not saved.
void Saving::reload() {
    context_.attempt([&] {
        const FileStamp stamp(context_.document.path());
        const Project project = open_project(stamp.path);
        context_.document.edit(tr("Reload"), project);
        context_.document.mark_saved(project, stamp);
    });
}

void Saving::save_as() {
    job_.wait();
    const QString present = context_.document.path();
    const std::string name =
        present.isEmpty() ? "garden" : QFileInfo(present).completeBaseName().toStdString();
    const QString path =
        ask_where_to_save(&window_, tr("Save the project"), file_suggested_by(name, present),
                          {tr("Wendscape project (*.wend)")});
    if (!path.isEmpty()) {
        save_to(path);
    }
}

void Saving::save_to(const QString& path) {
    const FileStamp last_seen = context_.document.stamp();
    const bool continues = same_file(path, last_seen.path) && !last_seen.has_changed();
    job_.start([this, path, last_seen, continues, project = context_.document.committed()](
                   const std::stop_token&) -> BackgroundJob::Delivery {
        const LockedProject file(path);
        std::optional<std::string> replaced;
        if (!continues) {
            replaced = file.replace(project);
        } else if (last_seen.has_changed()) {
            return [this] { save(); };  // Another writer had the lock first, so this asks the user.
        } else {
            file.save(project);
        }
        return [this, project, replaced, stamp = FileStamp(path)] {
            context_.document.mark_saved(project, stamp);
            emit saved(stamp.path);
            if (replaced) {
                emit context_.remarked(QString::fromStdString(*replaced));
            }
        };
    });
}

bool Saving::settle_unsaved_work() {
    job_.wait();
    if (!context_.document.is_modified()) {
        return true;
    }
    const auto answer = QMessageBox::question(
        &window_, "Wendscape", tr("Save the changes to this project?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    const Project work = context_.document.committed();
    if (answer == QMessageBox::Save) {
        save();
        job_.wait();
    }
    // After a reload the work is only in the history, which leaving would lose.
    return answer == QMessageBox::Discard ||
           (!context_.document.is_modified() && context_.document.is_still(work));
}

}  // namespace wend
