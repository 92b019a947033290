#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QTest>
#include <QTimer>
#include <QToolButton>
#include <QWindow>

#include "wend/exports/texture_map.h"
#include "wend/files/bytes.h"
#include "wend/files/project_file.h"

#include "artist.h"
#include "files/scratch.h"
#include "io/last_export.h"

namespace wend {
namespace {

/// A 6 × 4 maze in grey ink on grey paper.
QImage drawing() {
    QImage map = texture_map(grid_maze({6, 4}));
    map.setColorTable({qRgb(70, 70, 70), qRgb(210, 210, 210)});
    return map.convertToFormat(QImage::Format_RGB32);
}

void check_is_the_drawing(const Artist& artist) {
    REQUIRE(artist.maze().kind().key == "sketch");
    const Survey drawn = survey(grid_maze({6, 4}));
    CHECK(artist.site().survey->entrances.size() == 2);
    CHECK(length_of(artist.site().survey->route) == Approx(length_of(drawn.route)).epsilon(0.15));
}

TEST_CASE("a picture is traced when opened, dropped or pasted") {
    Artist artist;
    const QString path = artist.folder.filePath("jardín.png");
    REQUIRE(drawing().save(path));

    SECTION("opened") {
        Artist::answering(path, [&] { artist.choose_from_menu("add", "sketch"); });
        CHECK(artist.maze().name == "jardín");
    }
    SECTION("dropped") {
        artist.drop(path, artist.find("view"), artist.find("view").rect().center());
        // Over the land, it might as well be a texture.
        artist.find<QAction>("drop-to-trace").trigger();
        QApplication::activePopupWidget()->close();
        artist.settle();
    }
    SECTION("pasted") {
        QApplication::clipboard()->setImage(drawing());
        artist.press(Qt::Key_V, Qt::ControlModifier);
    }
    check_is_the_drawing(artist);
}

TEST_CASE("the threshold starts automatic, shows the stages, and a drag of it is one step") {
    Artist artist;
    QApplication::clipboard()->setImage(drawing());
    artist.press(Qt::Key_V, Qt::ControlModifier);
    const Maze traced = artist.maze();
    auto& slider = *artist.find("threshold").findChild<QSlider*>();
    Artist::wait_until([&] { return slider.value() > 0; });
    CHECK(slider.value() > 70);
    CHECK(slider.value() < 210);

    CHECK(artist.window->context().view_state().underlay.size() == drawing().size());
    artist.click("stage-2");
    const QImage black_and_white = artist.window->context().view_state().underlay;
    REQUIRE(black_and_white.size() == drawing().size());
    CHECK(qGray(black_and_white.pixel(0, 0)) == 0);

    const auto handle_at = [&](int value) {
        return QPoint(8 + (slider.width() - 16) * value / 255, slider.height() / 2);
    };
    artist.drag(slider, {handle_at(slider.value()), handle_at(160), handle_at(190)});
    CHECK(std::get<SketchDesign>(artist.maze().design).recipe.threshold.value_or(0) ==
          Approx(190).margin(8));
    check_is_the_drawing(artist);
    artist.click_action("undo");
    CHECK(artist.maze() == traced);

    // Where the paper too counts as ink there is nothing to trace: the panel says so, and the maze
    // stays.
    artist.drag(slider, {handle_at(slider.value()), handle_at(270)});
    CHECK(artist.find<QLabel>("complaint").text().contains("threshold"));
    CHECK(artist.maze() == traced);
}

TEST_CASE("the pen mends a sketch, and Reload takes up a changed picture beneath it") {
    Artist artist;
    const QString path = artist.folder.filePath("drawing.png");
    QImage picture = drawing();
    REQUIRE(picture.save(path));
    Artist::answering(path, [&] { artist.click_action("open"); });

    // The middles of two cells.
    const glm::vec2 penned(-0.5F, -0.5F);
    const glm::vec2 repainted(1.5F, 0.5F);
    const auto is_wall = [&](glm::vec2 cell) {
        return artist.site().footprint->in_wall(cell * pitch_of(artist.maze()));
    };
    artist.click_action("pen");
    artist.draw({penned - 0.2F, penned + 0.2F});
    CHECK(is_wall(penned));
    CHECK_FALSE(is_wall(repainted));

    const QPoint pixel = picture.rect().center() + QPoint(75, 25);
    QPainter(&picture).fillRect(QRect(pixel - QPoint(25, 5), QSize(50, 10)), QColor(70, 70, 70));
    REQUIRE(picture.save(path));
    artist.click("reload");
    CHECK(is_wall(penned));
    CHECK(is_wall(repainted));

    artist.click_action("eraser");
    artist.draw({penned});
    CHECK_FALSE(is_wall(penned));

    // The project does not hold the picture's place, so once that is gone Reload asks for it.
    CHECK(!encode_project(artist.project()).contains(artist.folder.path().toUtf8()));
    const QString moved = artist.folder.filePath("moved.png");
    REQUIRE((QFile::remove(path) && drawing().save(moved)));
    Artist::answering(moved, [&] { artist.click("reload"); });
    CHECK_FALSE(is_wall(repainted));
}

TEST_CASE("dragging a corner handle straightens a sketch anew") {
    Artist artist;
    QApplication::clipboard()->setImage(drawing());
    artist.press(Qt::Key_V, Qt::ControlModifier);
    const Bounds before = bounds_of(artist.maze());
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (!QApplication::activeModalWidget()) {
            return;
        }
        QWidget& picker = artist.find("corner-picker");
        QTest::mousePress(&picker, Qt::LeftButton, {}, {30, 30});
        QTest::mouseMove(&picker, {200, 30});
        QTest::mouseRelease(&picker, Qt::LeftButton, {}, {200, 30});
        QMetaObject::invokeMethod(picker.window(), "accept");
    });
    watch.start(20);
    artist.click("corners");
    const auto& corners = std::get<SketchDesign>(artist.maze().design).recipe.corners;
    REQUIRE(corners);
    CHECK(corners->front().x > 0.2F);
    CHECK(bounds_of(artist.maze()) != before);
}

TEST_CASE("a blank page is refused, and nothing changes") {
    Artist artist;
    const Project before = artist.project();
    QImage blank(300, 200, QImage::Format_RGB32);
    blank.fill(Qt::white);
    QApplication::clipboard()->setImage(blank);
    artist.press(Qt::Key_V, Qt::ControlModifier);
    CHECK_THAT(artist.read_message().toStdString(), says("blank"));
    CHECK(artist.project() == before);
}

TEST_CASE("a saved project opens whole, with its picture gone from the disk") {
    Artist artist;
    const QString picture = artist.folder.filePath("drawing.png");
    const QString file = artist.folder.filePath("park.wend");
    REQUIRE(drawing().save(picture));
    Artist::answering(picture, [&] { artist.click_action("open"); });
    CHECK(artist.window->isWindowModified());

    Artist::answering(file, [&] { artist.click_action("save"); });
    CHECK_FALSE(artist.window->isWindowModified());
    const Project saved = artist.project();
    REQUIRE(QFile::remove(picture));

    artist.find<QAction>("new").trigger();
    CHECK(artist.project().all<Maze>().empty());
    Artist::answering(file, [&] { artist.click_action("open"); });
    CHECK(artist.project() == saved);
    CHECK(artist.window->windowTitle().startsWith("park.wend"));
}

TEST_CASE("a damaged project is refused, and the open one stays") {
    Artist artist;
    const Project before = artist.project();
    const QString file = artist.folder.filePath("cut.wend");
    write_files({{file, encode_project(before).left(300)}});
    Artist::answering(file, [&] { artist.click_action("open"); });
    CHECK_THAT(artist.read_message().toStdString(), says("cut.wend"));
    CHECK(artist.project() == before);
}

TEST_CASE("every export is written from its menu") {
    Artist artist;
    const auto [action, name, signature] = GENERATE(table<const char*, const char*, const char*>({
        {"texture-map", "map.png", "PNG"},
        {"print", "page.pdf", "%PDF"},
        {"print", "page.svg", "<svg"},
        {"model", "model.glb", "glTF"},
        {"features", "features.json", "\"mazes\""},
        {"glb", "park.glb", "glTF"},
        {"obj", "park.obj", "mtllib"},
        {"vrml", "park.wrl", "#VRML"},
        {"plan", "plan.pdf", "%PDF"},
        {"heightmap", "ground.asc", "ncols"},
    }));
    const QString path = artist.folder.filePath(name);
    Artist::answering(path,
                      [&artist, chosen = action] { artist.choose_from_menu("export", chosen); });
    Artist::wait_until([&] { return QFileInfo::exists(path); });
    CHECK(read_file(path).left(100).contains(signature));
}

TEST_CASE("one key exports to an engine's folder again, until another project is opened") {
    Artist artist;
    const auto& again = artist.find<QAction>("export-again");
    CHECK(!again.isEnabled());
    const char* const engine = GENERATE("unity", "unreal", "godot");
    Artist::answering(artist.folder.path(), [&] { artist.choose_from_menu("export", engine); });
    Artist::wait_until([&] { return again.isEnabled(); });
    const QString model = artist.folder.filePath("model.glb");
    const QByteArray first = read_file(model);

    artist.type("wall-height", "1.1");
    artist.press(Qt::Key_F12);
    artist.find<QToolButton>("cancel").click();  // Sooner than the bar shows it.
    Artist::wait_until([&] { return again.isEnabled(); });
    CHECK(read_file(model) == first);

    artist.press(Qt::Key_F12);
    Artist::wait_until([&] { return again.isEnabled(); });
    CHECK(read_file(model) != first);

    artist.window->context().document.replace(small_garden(), {});
    CHECK(!again.isEnabled());
}

TEST_CASE("an export that fails is not the one that is repeated") {
    Artist artist;
    const auto export_to = [&](const QString& folder) {
        Artist::answering(folder, [&] { artist.window->exporting().whole(Target::godot); });
        Artist::wait_until([&] { return !artist.window->is_busy(); });
    };
    export_to(artist.folder.filePath("level"));
    export_to("~/no such folder/level");
    CHECK(artist.read_message().startsWith(QDir::home().filePath("no such folder/level:")));
    CHECK(artist.window->exporting().last_path() == artist.folder.filePath("level"));
}

TEST_CASE("another project's export is replaced only by choice") {
    Artist artist;
    const QString folder = artist.folder.filePath("level");
    REQUIRE(QDir().mkpath(folder));
    write_files({{folder + "/import.txt", "Wendscape for Unity."}});
    const auto export_with = [&](const QString& button) {
        return Artist::replying({button}, [&] {
            Artist::answering(folder, [&] { artist.window->exporting().whole(Target::godot); });
            Artist::wait_until([&] { return !artist.window->is_busy(); });
        });
    };
    CHECK_THAT(export_with("No"), says("already holds an export"));
    CHECK(read_file(folder + "/import.txt") == "Wendscape for Unity.");
    export_with("Yes");
    CHECK(read_file(folder + "/import.txt") != "Wendscape for Unity.");
}

TEST_CASE("an export makes the folder that is typed, and is remembered with its project") {
    const Scratch scratch;
    const QString file = scratch.path("park.wend");
    const QString model = scratch.path("level one/model.glb");
    {
        Artist artist;
        Artist::answering(scratch.path("level one"),
                          [&] { artist.choose_from_menu("export", "godot"); });
        Artist::answering(file, [&] { artist.click_action("save"); });
        Artist::wait_until([&] { return !artist.window->is_busy(); });
    }
    const QByteArray first = read_file(model);
    REQUIRE(QFile::remove(model));

    Artist next_day;
    next_day.window->filing().open(file);
    next_day.press(Qt::Key_F12);
    Artist::wait_until([&] { return !next_day.window->is_busy(); });
    CHECK(read_file(model) == first);
}

TEST_CASE("the export of a deleted project is forgotten, but not that of one on an absent drive") {
    const Artist artist;
    const Scratch scratch;
    scratch.put("kept.wend", "");
    for (const char* project : {"kept.wend", "deleted.wend", "unplugged/a.wend", "latest.wend"}) {
        remember_export(scratch.path(project), {.path = scratch.path("a.glb")});
    }
    CHECK(remembered_export(scratch.path("kept.wend")));
    CHECK(remembered_export(scratch.path("unplugged/a.wend")));
    CHECK_FALSE(remembered_export(scratch.path("deleted.wend")));
}

}  // namespace
}  // namespace wend
