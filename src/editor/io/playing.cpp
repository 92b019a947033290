#include "io/playing.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileDialog>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QVersionNumber>

#include "wend/base/cancel.h"

namespace wend {
namespace {

constexpr auto godot_preference = "godot";

QString found_godot() {
    for (const QString& name : {QSettings().value(godot_preference).toString(), QString("godot4"),
                                QString("godot"), QString("org.godotengine.Godot")}) {
        if (const QString path = name.isEmpty() ? name : QStandardPaths::findExecutable(name);
            !path.isEmpty() && !QSettings().value("not-godot-4").toStringList().contains(path)) {
            return path;
        }
    }
    return {};
}

QString output_of(const QString& program, const QStringList& arguments, const Task& task) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    while (!process.waitForFinished(100) && process.state() != QProcess::NotRunning) {
        throw_if_cancelled(task.stop());
    }
    return QString::fromLocal8Bit(process.readAll()).trimmed();
}

/// A program that is not Godot 4.4 or later is passed over from then on, so that the next try asks
/// for another.
void require_godot_4(const QString& godot, const Task& task) {
    const QString version = output_of(godot, {"--version"}, task).section('\n', -1);
    if (QVersionNumber::fromString(version) < QVersionNumber(4, 4)) {
        QSettings settings;
        settings.setValue("not-godot-4", settings.value("not-godot-4").toStringList() << godot);
        throw bad_input(
            "{} is not Godot 4.4 or later, so choose Play in Godot again, and say where that is.",
            godot.toStdString());
    }
}

/// It is the folder of the last export, if that was playable, since the artist may have added to
/// it.
QString folder_to_play(const Exporting& exporting, const QString& project_path) {
    if (const QString& last = exporting.last_path(); !last.isEmpty() &&
                                                     QDir(last).exists("project.godot") &&
                                                     QDir(last).exists("landscape.tscn")) {
        return last;
    }
    const QString name =
        QCryptographicHash::hash(project_path.toUtf8(), QCryptographicHash::Md5).toHex().left(8);
    return QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation))
        .filePath("play-" + name);
}

}  // namespace

void play_in_godot(Exporting& exporting, const QString& project_path, QWidget* window) {
    QString godot = found_godot();
    if (godot.isEmpty()) {
        godot = QFileDialog::getOpenFileName(window, Exporting::tr("Where is Godot 4?"));
        QSettings().setValue(godot_preference, godot);
    }
    if (godot.isEmpty()) {
        return;
    }
    const Export order{
        .target = Target::godot, .path = folder_to_play(exporting, project_path), .playable = true};
    exporting.start({order.path,
                     [godot, order](const Project& project, const World* built, const Task& task) {
                         require_godot_4(godot, task);
                         QDir().mkpath(order.path);
                         Exported told =
                             write_export(build_world(project, built, task), order, task);
                         task.report("importing");
                         output_of(godot, {"--headless", "--path", order.path, "--import"}, task);
                         QProcess::startDetached(godot, {"--path", order.path});
                         told.summary = phrase("Godot is starting");
                         return told;
                     },
                     std::nullopt, false});
}

}  // namespace wend
