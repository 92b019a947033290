#include "wend/files/themes.h"

#include <QApplication>
#include <QMenu>
#include <QTest>
#include <QWindow>

#include "artist.h"

namespace wend {
namespace {

/// Drops a file on the middle of the plan, and takes one of the choices that are offered.
void drop_on_plan(Artist& artist, const QString& path, const char* choice) {
    const QWidget& plan = artist.find("plan");
    artist.drop(path, plan, plan.rect().center());
    auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    REQUIRE(menu);
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(&artist.find<QAction>(choice)).center());
    artist.settle();
}

}  // namespace

TEST_CASE("a click changes the theme or a maze's style, and the look is saved as a theme") {
    Artist artist;
    const ObjectId maze = artist.maze().id;
    const QImage green = artist.look_at_plan();
    artist.window->context().document.select(landscape_id);
    artist.click(*artist.find("inspector").findChild<QWidget*>("theme-desert"), {20, 20});
    artist.settle();
    artist.window->context().document.select(maze);
    CHECK(artist.maze().walls.style == WallStyle::rock);
    CHECK(artist.look_at_plan().pixelColor(3, 3).red() > green.pixelColor(3, 3).red() + 40);

    artist.click("style-timber");
    CHECK(artist.maze().own_settings.contains("style"));
    const QString path = artist.folder.filePath("mine.json");
    Artist::answering(path, [&] { artist.find<QAction>("save-theme").trigger(); });
    CHECK(open_theme(path).walls.style == WallStyle::timber);

    artist.click("follow-theme");
    CHECK(artist.maze().walls.style == WallStyle::rock);
}

TEST_CASE("walls are restyled by a drag, and take a picture that is dropped on them") {
    Artist artist;
    artist.press(Qt::Key_Y);
    artist.draw({{-2.5F, -1.0F}, {-2.5F, 1.0F}});
    CHECK(artist.site().zoning->at({-6.25F, 0.0F}).height == 1.0F);
    CHECK(artist.site().zoning->at({6.25F, 0.0F}).height == 2.4F);

    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::red);
    const QString path = artist.folder.filePath("red.png");
    REQUIRE(picture.save(path));
    drop_on_plan(artist, path, "drop-on-walls");
    CHECK(artist.maze().wall_finish.texture);
    artist.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK_FALSE(artist.maze().wall_finish.texture);
    CHECK(artist.maze().coats.size() == 1);
}

}  // namespace wend
