// The real program, killed or let down by its graphics device.

#include <QFileInfo>

#include "wend/files/locked_project.h"
#include "wend/files/project_file.h"

#include "artist.h"
#include "files/scratch.h"

namespace wend {
namespace {

struct RealEditor : Scratch {
    RealEditor() {
        Artist::start_application();
        LockedProject(file).save(with_added(small_garden(), Marker{}));
    }

    void start(const QStringList& variables, const QStringList& arguments) {
        editor.start("env", QStringList{"XDG_CONFIG_HOME=" + path("config"),
                                        "XDG_DATA_HOME=" + path("data")} +
                                variables + QStringList{WENDSCAPE} + arguments);
    }

    /// Waits for a window with that in its title.
    void press(const QString& title, const QString& key) const {
        const QString find = "xdotool search --sync --onlyvisible --name \"" + title + '"';
        REQUIRE(run(find + " windowfocus --sync sleep 0.5").status == 0);
        // Keys that were aimed at a window would stay down once they had closed it.
        REQUIRE(run("xdotool key " + key).status == 0);
    }

    void save_and_quit() {
        press("park.wend.*Wendscape", "ctrl+s ctrl+q");
        REQUIRE(editor.waitForFinished(120'000));
        CHECK(editor.exitStatus() == QProcess::NormalExit);
        CHECK(editor.exitCode() == 0);
        CHECK(open_project(file).all<Maze>().empty());
        CHECK(open_project(file).all<Marker>().size() == 1);
    }

    QString file = path("park.wend");
    QProcess editor;
};

TEST_CASE_METHOD(RealEditor, "an editor that was killed offers its work at the next start") {
    const QDir recovery(path("data/wendscape/recovery"), "*.wend");
    start({}, {file});
    press("park.wend", "Delete");
    Artist::wait_until([&] { return !recovery.entryList(QDir::Files, QDir::Name).isEmpty(); });
    editor.kill();
    REQUIRE(editor.waitForFinished());
    REQUIRE(open_project(file).all<Maze>().size() == 1);

    start({}, {});
    press("Unsaved work", "Return");
    save_and_quit();
    CHECK(QDir(recovery.path()).isEmpty());
}

TEST_CASE_METHOD(RealEditor, "a lost graphics device, simulated, costs no work") {
    start({"LD_LIBRARY_PATH=" FAILING_VULKAN}, {file});
    press("park.wend", "Delete");
    QByteArray said;
    Artist::wait_until(
        [&] { return (said += editor.readAllStandardError()).contains("device lost"); });
    save_and_quit();
}

}  // namespace
}  // namespace wend
