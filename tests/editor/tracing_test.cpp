#include <QAction>
#include <QScrollArea>
#include <QToolButton>
#include <map>

#include "wend/files/pictures.h"

#include "artist.h"
#include "sketch/pages.h"

namespace wend {
namespace {

void open_page(Artist& artist, const Picture& page) {
    const QString path = artist.folder.filePath("page.png");
    REQUIRE(image_of(page).save(path));
    Artist::answering(path, [&] { artist.click_action("open"); });
}

TEST_CASE(
    "a picture opened in an untouched editor is a project of its own, and a second joins it") {
    Artist artist;
    const Project shown = artist.project();
    open_page(artist, drawn(known_maze()));
    REQUIRE(artist.project().all<Maze>().size() == 1);
    CHECK(artist.maze().name == "page");
    CHECK(artist.world().problems.empty());

    open_page(artist, drawn(known_maze()));
    CHECK(artist.project().all<Maze>().size() == 2);
    artist.click_action("undo");
    artist.click_action("undo");
    CHECK(artist.project() == shown);
}

TEST_CASE("a reading is chosen by its thumbnail, and a piece of ink is kept by a click") {
    Artist artist;
    Picture page = drawn(known_maze());
    const glm::ivec2 dot = pixel_of({5, 5});
    dab(page, dot, 12, {});
    open_page(artist, page);
    const auto place_of = [&](glm::vec2 pixel) {
        return artist.maze().tracing()->layout.trace->from_picture(pixel / glm::vec2(page.size()));
    };
    const auto is_wall = [&](glm::vec2 pixel) {
        return artist.site().footprint->in_wall(place_of(pixel) * pitch_of(artist.maze()));
    };
    REQUIRE_FALSE(is_wall(dot));
    artist.press(Qt::Key_C);
    artist.draw({place_of(dot)});
    CHECK(is_wall(dot));
    artist.click_action("undo");

    const auto as_paths = [&]() -> QToolButton* {
        const QList<QToolButton*> buttons = artist.find("readings").findChildren<QToolButton*>();
        const auto found = std::ranges::find(buttons, "Dark areas as paths", &QToolButton::text);
        return found != buttons.end() && (*found)->isVisible() ? *found : nullptr;
    };
    Artist::wait_until([&] { return as_paths() != nullptr; });
    CHECK(artist.find<QToolButton>("reading-0").isChecked());
    REQUIRE(is_wall(pixel_of({4, 4})));
    artist.find<QScrollArea>("inspector").ensureWidgetVisible(as_paths());
    artist.click(*as_paths(), {8, 8});
    CHECK_FALSE(is_wall(pixel_of({4, 4})));
    CHECK(as_paths()->isChecked());
    CHECK_FALSE(artist.find<QToolButton>("reading-0").isChecked());
}

TEST_CASE("no two commands have the same key") {
    Artist artist;
    std::map<QString, QString> commands;
    for (const QAction* const action : artist.window->findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            const QString& first = commands.emplace(keys.toString(), action->text()).first->second;
            CHECK(first.toStdString() == action->text().toStdString());
        }
    }
}

}  // namespace
}  // namespace wend
