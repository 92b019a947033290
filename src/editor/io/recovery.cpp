#include "io/recovery.h"

#include <QDataStream>
#include <QFileInfo>
#include <QLocale>
#include <QPushButton>
#include <QUuid>

#include "wend/files/bytes.h"
#include "wend/files/project_file.h"

#include "app/dialogs.h"

namespace wend {
namespace {

constexpr std::chrono::seconds longest_delay(5);

QByteArray encoded(const FileStamp& stamp) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << stamp.path << stamp.written << stamp.size;
    return bytes;
}

/// Returns an empty stamp if the copy's `.origin` file is gone, so that the work is still offered.
FileStamp stamp_noted_at(const QString& stem) {
    FileStamp stamp;
    if (QFile note(stem + ".origin"); note.open(QIODevice::ReadOnly)) {
        QDataStream stream(&note);
        stream >> stamp.path >> stamp.written >> stamp.size;
    }
    return stamp;
}

void remove_copy(const QString& stem) {
    QFile::remove(stem + ".wend");
    QFile::remove(stem + ".origin");
}

}  // namespace

Recovery::Recovery(EditorContext& context, const QDir& folder)
    : context_(context),
      folder_(folder),
      stem_(folder.filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(stem_ + ".lock") {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::catch_up);
    connect(&context.document, &Document::changed, this, [this] {
        if (!delay_.isActive()) {
            delay_.start(longest_delay);
        }
    });
    // The first edit is copied at once, and a save takes the copy away at once.
    connect(&context.document, &Document::file_state_changed, this, [this] { delay_.start(0); });
    // A headset's runtime is the likeliest thing to take the program down.
    connect(&context.headset, &HeadsetLink::changed, this, [this] { delay_.start(0); });
    connect(&job_, &BackgroundJob::failed, this, [this](const Failure& failure) {
        if (!std::exchange(has_failed_, true)) {
            emit context_.failed(system_failure(
                "Unsaved work would not outlast a crash, so save often. {}", failure.what()));
        }
        delay_.start(longest_delay);
    });
}

void Recovery::catch_up() {
    const Document& document = context_.document;
    if (job_.is_running()) {
        delay_.start(longest_delay / 10);
    } else if (!document.is_modified()) {
        forget();
    } else {
        job_.start([this, project = document.committed(),
                    stamp = document.stamp()](const std::stop_token&) {
            if (!folder_.mkpath(".") || !(lock_.isLocked() || lock_.tryLock())) {
                throw system_failure("{}: the folder cannot be written to.",
                                     folder_.path().toStdString());
            }
            write_files(
                {{stem_ + ".origin", encoded(stamp)}, {stem_ + ".wend", encode_project(project)}});
            return [this] { has_failed_ = false; };
        });
    }
}

void Recovery::forget() {
    job_.wait();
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
        const FileStamp stamp = stamp_noted_at(stem);
        QMessageBox box(QMessageBox::Question, tr("Unsaved work"),
                        tr("Wendscape stopped with unsaved work on %1, last changed %2.")
                            .arg(stamp.path.isEmpty() ? tr("an untitled project") : stamp.path,
                                 QLocale().toString(copy.lastModified(), QLocale::ShortFormat)),
                        QMessageBox::Discard, parent);
        box.setTextFormat(Qt::PlainText);
        QPushButton* const recover = box.addButton(tr("&Recover"), QMessageBox::AcceptRole);
        box.setEscapeButton(box.addButton(tr("&Later"), QMessageBox::RejectRole));
        box.setDefaultButton(recover);
        if (box.exec() == QMessageBox::Discard) {
            remove_copy(stem);
        } else if (box.clickedButton() == recover) {
            take_up(stem, stamp);
            return;
        }
    }
}

void Recovery::take_up(const QString& stem, const FileStamp& stamp) {
    if (!context_.attempt(
            [&] { context_.document.replace(open_project(stem + ".wend"), stamp); })) {
        return;
    }
    context_.document.history().resetClean();
    catch_up();
    job_.wait();
    if (!has_failed_) {
        remove_copy(stem);
    }
}

}  // namespace wend
