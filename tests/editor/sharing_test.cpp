#include <QAction>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

#include "wend/files/bytes.h"
#include "wend/project/maze_edits.h"

#include "artist.h"

namespace wend {
namespace {

/// A simulated visitor, who stands at a point and prints each message but the poses.
class Caller {
public:
    Caller(const QString& link, glm::vec3 head) {
        process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process_.start("node", {CALLER, link, "<b>Ada</b>", QString::number(head.x),
                                QString::number(head.y), QString::number(head.z)});
    }

    void wait_for(const char* words) {
        Artist::wait_until([&] { return (heard_ += process_.readAll()).contains(words); });
        heard_ = heard_.mid(heard_.indexOf(words) + 1);
    }

private:
    QProcess process_;
    QByteArray heard_;
};

TEST_CASE("Share lets a visitor in, who is seen, gets edits, is called and is sent away") {
    Artist artist;
    const Sharing& sharing = artist.window->context().sharing;
    CHECK_FALSE(sharing.host());
    artist.press(Qt::Key_G);
    const Body walker = artist.window->context().view_state().walker.value();
    const QImage alone = artist.look();
    const QImage empty_plan = artist.look_at_plan();

    artist.find<QAction>("share").trigger();
    const QString link = artist.find<QLineEdit>("link").text();
    CHECK(link.startsWith("https://127.0.0.1:"));
    artist.find<QListWidget>("guests").window()->hide();
    Caller caller(link, feet_at(artist.world(), walker.position + 2.0F * walker.forward()) +
                            glm::vec3(0.0F, eye_height, 0.0F));
    caller.wait_for("The artist");
    auto& guests = artist.find<QListWidget>("guests");
    Artist::wait_until([&] { return guests.count() == 1 && sharing.guests().front().figure; });
    CHECK(guests.item(0)->text() == "<b>Ada</b>");
    REQUIRE_FALSE(sharing.guests().front().trail.empty());
    CHECK(glm::distance(sharing.guests().front().trail.back(),
                        walker.position + 2.0F * walker.forward()) < 0.05F);
    CHECK(artist.look() != alone);
    CHECK(artist.look_at_plan() != empty_plan);

    caller.wait_for("scene");
    Maze taller = artist.maze();
    taller.walls.height += 1.0F;
    artist.window->context().document.edit("Raise the walls", taller);
    caller.wait_for("scene");

    artist.find<QPushButton>("race").click();
    caller.wait_for("summons");
    guests.setCurrentRow(0);
    artist.find<QPushButton>("send-away").click();
    caller.wait_for("sent-away");

    artist.find<QPushButton>("stop-sharing").click();
    CHECK_FALSE(sharing.host());
    CHECK_FALSE(sharing.guests().empty());

    // A link is for the project that was open.
    artist.find<QAction>("share").trigger();
    CHECK(sharing.host()->link() != link);
    artist.window->context().document.replace(small_garden(), {});
    CHECK_FALSE(sharing.host());
    CHECK_FALSE(artist.find<QAction>("share").isChecked());
}

TEST_CASE("Play in Godot exports a whole project, has it imported, and starts it") {
    Artist artist;
    const QString godot = artist.folder.filePath("stand-in");
    const QString log = artist.folder.filePath("log");
    write_files({{godot, QString("#!/bin/sh\necho 4.6.stable\ntest -e \"$2/project.godot\" -o -e "
                                 "\"$3/project.godot\" && echo \"$1\" >>'%1'\n")
                             .arg(log)
                             .toUtf8()}});
    QFile::setPermissions(godot, QFile::ReadOwner | QFile::ExeOwner);
    QSettings().setValue("godot", godot);
    const QByteArray usual_cache = qgetenv("XDG_CACHE_HOME");
    qputenv("XDG_CACHE_HOME", artist.folder.path().toUtf8());
    artist.find<QAction>("play-in-godot").trigger();
    usual_cache.isEmpty() ? qunsetenv("XDG_CACHE_HOME") : qputenv("XDG_CACHE_HOME", usual_cache);
    Artist::wait_until([&] { return QFile::exists(log) && read_file(log).contains("--path"); });
    CHECK(read_file(log) == "--headless\n--path\n");
}

}  // namespace
}  // namespace wend
