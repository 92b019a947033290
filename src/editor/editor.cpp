#include "wend/editor/editor.h"

#include <QApplication>
#include <cstdio>
#include <cstdlib>

#include "wend/files/project_file.h"
#include "wend/world/fixes.h"

#include "icons.h"
#include "main_window.h"

namespace wend {
namespace {

/// Qt answers a missing display by aborting, with advice to reinstall it.
void leave_if_fatal(QtMsgType type, const QMessageLogContext& /*context*/,
                    const QString& /*text*/) {
    if (type == QtFatalMsg) {
        std::fputs(
            "The editor needs a display and found none, so see wendscape --help for the commands "
            "that need none.\n",
            stderr);
        std::_Exit(3);
    }
}

Project project_from(const QString& file) {
    if (file.isEmpty()) {
        return starter_project();
    }
    if (is_project_file(file)) {
        return open_project(file);
    }
    Maze maze = maze_traced_from(file);
    const Project valley{preset(Landform::valley, 1)};
    maze.placement.centre = free_spot(build_world(valley), maze);
    return with_added(valley, std::move(maze));
}

}  // namespace

int run_editor(const QString& file, char* program) {
    Project project = project_from(file);

    int count = 1;
    const QtMessageHandler usual = qInstallMessageHandler(leave_if_fatal);
    const QApplication application(count, &program);
    qInstallMessageHandler(usual);
    QApplication::setApplicationName("Wendscape");
    QApplication::setDesktopFileName("wendscape");
    QApplication::setWindowIcon(application_icon());

    MainWindow window(std::move(project), is_project_file(file) ? file : QString());
    if (file.isEmpty()) {
        window.offer_examples();
    }
    window.show();
    return QApplication::exec();
}

}  // namespace wend
