#include "io/recovery.h"

#include <QDataStream>
#include <QPushButton>
#include <QUuid>

#include "wend/files/bytes.h"
#include "wend/files/project_file.h"

#include "app/dialogs.h"

namespace wend {
namespace {

constexpr std::chrono::seconds longest_delay(5);

QByteArray encoded(const Origin& origin) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << origin.path << origin.written << origin.size;
    return bytes;
}

/// No origin, if its note is gone: the work matters more than its name.
Origin origin_noted_at(const QString& stem) {
    Origin origin;
    if (QFile note(stem + ".origin"); note.open(QIODevice::ReadOnly)) {
        QDataStream stream(&note);
        stream >> origin.path >> origin.written >> origin.size;
    }
    return origin;
}

void remove_copy(const QString& stem) {
    QFile::remove(stem + ".wend");
    QFile::remove(stem + ".origin");
}

}  // namespace

Recovery::Recovery(Desk& desk, const QDir& folder)
    : desk_(desk),
      folder_(folder),
      stem_(folder.filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(stem_ + ".lock") {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::catch_up);
    connect(&desk.document, &Document::changed, this, [this] {
        if (!delay_.isActive()) {
            delay_.start(longest_delay);
        }
    });
    // The first edit is copied at once, and a save takes the copy away at once.
    connect(&desk.document, &Document::file_state_changed, this, [this] { delay_.start(0); });
    // A headset's runtime is the likeliest thing to take the program down.
    connect(&desk.headset, &HeadsetLink::changed, this, [this] { delay_.start(0); });
    connect(&errand_, &Errand::failed, this, [this](const Failure& failure) {
        if (!std::exchange(has_failed_, true)) {
            emit desk_.failed(system_failure(
                "Unsaved work would not outlast a crash, so save often. {}", failure.what()));
        }
        delay_.start(longest_delay);
    });
}

void Recovery::catch_up() {
    const Document& document = desk_.document;
    if (errand_.is_running()) {
        delay_.start(longest_delay / 10);
    } else if (!document.is_modified()) {
        forget();
    } else {
        errand_.start([this, project = document.committed(),
                       origin = document.origin()](const std::stop_token&) {
            if (!folder_.mkpath(".") || !(lock_.isLocked() || lock_.tryLock())) {
                throw system_failure("{}: the folder cannot be written to.",
                                     folder_.path().toStdString());
            }
            write_files(
                {{stem_ + ".origin", encoded(origin)}, {stem_ + ".wend", encode_project(project)}});
            return [this] { has_failed_ = false; };
        });
    }
}

void Recovery::forget() {
    errand_.wait();
    delay_.stop();
    remove_copy(stem_);
    lock_.unlock();
}

void Recovery::offer(QWidget* parent) {
    for (const QFileInfo& copy : folder_.entryInfoList({"*.wend"}, QDir::Files, QDir::Time)) {
        const QString stem = folder_.filePath(copy.completeBaseName());
        QLockFile lock(stem + ".lock");
        lock.setStaleLockTime(0);  // Its age says nothing: only its editor's death frees it.
        if (!lock.tryLock() || !QFile::exists(copy.filePath())) {
            continue;
        }
        const Origin origin = origin_noted_at(stem);
        QMessageBox box(QMessageBox::Question, tr("Unsaved work"),
                        tr("Wendscape stopped with unsaved work on %1, last changed %2.")
                            .arg(origin.path.isEmpty() ? tr("an untitled project") : origin.path,
                                 QLocale().toString(copy.lastModified(), QLocale::ShortFormat)),
                        QMessageBox::Discard, parent);
        box.setTextFormat(Qt::PlainText);
        QPushButton* const recover = box.addButton(tr("&Recover"), QMessageBox::AcceptRole);
        box.setEscapeButton(box.addButton(tr("&Later"), QMessageBox::RejectRole));
        box.setDefaultButton(recover);
        if (box.exec() == QMessageBox::Discard) {
            remove_copy(stem);
        } else if (box.clickedButton() == recover) {
            take_up(stem, origin);
            return;
        }
    }
}

void Recovery::take_up(const QString& stem, const Origin& origin) {
    try {
        desk_.document.replace(open_project(stem + ".wend"), origin);
    } catch (const Failure& failure) {
        emit desk_.failed(failure);
        return;
    }
    desk_.document.history().resetClean();
    catch_up();
    errand_.wait();
    if (!has_failed_) {
        remove_copy(stem);
    }
}

}  // namespace wend
