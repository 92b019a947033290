#include "wend/editor/editor.h"

#include <QApplication>
#include <QLocale>
#include <QStandardPaths>
#include <cstdio>
#include <cstdlib>

#include "wend/files/project_file.h"

#include "app/appearance.h"
#include "app/dialogs.h"
#include "app/icons.h"
#include "app/language.h"
#include "app/main_window.h"
#include "io/recovery.h"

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

Project project_from(const QString& file, std::vector<std::string>& notes) {
    if (file.isEmpty()) {
        return in_first_theme(starter_project());
    }
    if (is_project_file(file)) {
        return open_project(file);
    }
    return project_of_its_own(maze_traced_from(file, notes));
}

}  // namespace

int run_editor(const QString& file, char* program) {
    const FileStamp stamp = stamp_of(file);
    std::vector<std::string> notes;
    Project project = project_from(file, notes);

    int count = 1;
    const QtMessageHandler usual = qInstallMessageHandler(leave_if_fatal);
    const QApplication application(count, &program);
    qInstallMessageHandler(usual);
    QApplication::setOrganizationName("wendscape");
    QApplication::setApplicationName("Wendscape");
    QApplication::setDesktopFileName("wendscape");
    QApplication::setWindowIcon(application_icon());
    install_translations(QLocale());
    use_appearance(remembered_appearance());

    MainWindow window(std::move(project), stamp);
    Recovery recovery(window.context(),
                      QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                          "/wendscape/recovery");
    QObject::connect(&window, &MainWindow::closed, &recovery, &Recovery::forget);
    QObject::connect(&window, &MainWindow::closed, &window, &MainWindow::remember_layout);
    if (file.isEmpty()) {
        window.show_welcome();
    }
    window.recall_layout();
    window.show();
    show_notes(&window, notes);
    QTimer::singleShot(0, &recovery, [&] { recovery.offer(&window); });
    return QApplication::exec();
}

}  // namespace wend
