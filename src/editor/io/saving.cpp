#include "io/saving.h"

#include <QPushButton>

#include "wend/files/locked_project.h"
#include "wend/files/project_file.h"

#include "app/dialogs.h"

namespace wend {

Saving::Saving(Desk& desk, QWidget& window) : desk_(desk), window_(window) {
    connect(&errand_, &Errand::failed, &desk, &Desk::failed);
}

void Saving::save() {
    errand_.wait();
    const Origin origin = desk_.document.origin();
    if (origin.path.isEmpty()) {
        save_as();
        return;
    }
    if (!origin.has_changed()) {
        save_to(origin.path);
        return;
    }
    QMessageBox box(QMessageBox::Warning, "Wendscape",
                    tr("Another program has changed %1 since it was opened or saved here.")
                        .arg(QFileInfo(origin.path).fileName()),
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
        save_to(origin.path);
    } else if (box.clickedButton() == theirs) {
        reload();
    }
}

/// As a step of history, so that Undo brings back what was not saved.
void Saving::reload() {
    try {
        const Origin origin(desk_.document.path());
        const Project project = open_project(origin.path);
        desk_.document.edit(tr("Reload"), project);
        desk_.document.mark_saved(project, origin);
    } catch (const Failure& failure) {
        emit desk_.failed(failure);
    }
}

void Saving::save_as() {
    errand_.wait();
    const QString present = desk_.document.path();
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
    const Origin last_seen = desk_.document.origin();
    const bool continues = same_file(path, last_seen.path) && !last_seen.has_changed();
    errand_.start([this, path, last_seen, continues, project = desk_.document.committed()](
                      const std::stop_token&) -> Errand::Delivery {
        const LockedProject file(path);
        std::optional<std::string> replaced;
        if (!continues) {
            replaced = file.replace(project);
        } else if (last_seen.has_changed()) {
            return [this] { save(); };  // Another writer had the lock first, so this asks the user.
        } else {
            file.save(project);
        }
        return [this, project, replaced, origin = Origin(path)] {
            desk_.document.mark_saved(project, origin);
            emit saved(origin.path);
            if (replaced) {
                emit desk_.remarked(QString::fromStdString(*replaced));
            }
        };
    });
}

bool Saving::settle_unsaved_work() {
    errand_.wait();
    if (!desk_.document.is_modified()) {
        return true;
    }
    const auto answer = QMessageBox::question(
        &window_, "Wendscape", tr("Save the changes to this project?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    const Project work = desk_.document.committed();
    if (answer == QMessageBox::Save) {
        save();
        errand_.wait();
    }
    // After a reload the work is only in the history, which leaving would lose.
    return answer == QMessageBox::Discard ||
           (!desk_.document.is_modified() && desk_.document.committed() == work);
}

}  // namespace wend
