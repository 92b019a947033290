// Works the real window hard, and watches for the longest gap between two ticks of its event loop.

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

#include "wend/files/bytes.h"

#include "app/main_window.h"
#include "bench.h"
#include "specimens.h"

namespace wend {
namespace {

void watch(MainWindow& window, std::string_view name, const std::function<void()>& act) {
    constexpr qint64 afterwards = 500;  // Milliseconds, for the views to take up the result.
    QEventLoop loop;
    QElapsedTimer since_tick;
    QElapsedTimer since_busy;
    qint64 longest = 0;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        longest = std::max(longest, since_tick.restart());
        if (window.is_busy()) {
            since_busy.restart();
        } else if (since_busy.hasExpired(afterwards)) {
            loop.quit();
        }
    });
    since_tick.start();
    act();
    since_busy.start();
    ticks.start(1);
    const double seconds = seconds_for([&] { loop.exec(); });
    fmt::print("{:34}{:5} ms, in {:.1f} s\n", name, longest, seconds - 1e-3 * afterwards);
}

}  // namespace

void bench_pauses(Words words) {
    take_words(words, {});
    std::string name = "bench";
    char* argument = name.data();
    int count = 1;
    const QApplication application(count, &argument);
    const QTemporaryDir folder;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    const QString photo = folder.filePath("photo.jpg");
    write_files({{photo, phone_photo()}});

    MainWindow window(small_garden(), {});
    window.show();
    Document& document = window.context().document;
    const auto edit_maze = [&](const auto& change) {
        document.edit({}, change(document.project().all<Maze>().front()));
    };
    watch(window, "opening the window", [] {});
    watch(window, "building 2049², with 200 x 200", [&, project = maze_in_valley(200, 2049)] {
        document.replace(project, folder.filePath("valley.wend"));
    });
    watch(window, "toggling a wall", [&] {
        edit_maze(
            [](const Maze& maze) { return painted(maze, click_at(maze, nullptr, {0.0F, 0.5F})); });
    });
    watch(window, "moving the maze", [&] {
        edit_maze([](Maze maze) {
            maze.placement.centre += 20.0F;
            return maze;
        });
    });
    watch(window, "tracing 12 megapixels", [&] { window.filing().open(photo); });
    watch(window, "saving", [&] { window.saving().save(); });
    watch(window, "exporting",
          [&] { window.exporting().write({.path = folder.filePath("valley.glb")}); });
}

}  // namespace wend
