#pragma once

#include <QTemporaryDir>
#include <functional>

#include "app/main_window.h"
#include "support/catch.h"
#include "support/gardens.h"

namespace wend {

/// Someone at the real window, who can only click, drag and type. Whatever a test does, Vulkan's
/// validation layer must have nothing to say by its end.
class Artist {
public:
    explicit Artist(Project project = small_garden());
    Artist(const Artist&) = delete;
    Artist& operator=(const Artist&) = delete;
    ~Artist();

    /// With preferences of its own. It does nothing the second time.
    static void start_application();

    template <typename Widget = QWidget>
    Widget& find(const char* name) {
        auto* const found = window->findChild<Widget*>(name);
        INFO(name);
        REQUIRE(found);
        return *found;
    }

    [[nodiscard]] const Project& project() const { return window->context().document.project(); }
    [[nodiscard]] const Maze& maze() const { return *window->context().document.selected_maze(); }
    [[nodiscard]] const World& world() const { return *window->context().builder.staged().world; }
    [[nodiscard]] const Site& site() const { return *world().find(maze().id); }

    /// Lets the editor run until `condition` holds. Fails the test if it never does.
    static void wait_until(const std::function<bool()>& condition);

    /// Until nothing is left to build.
    void settle();

    void click(const char* button);
    void click(QWidget& widget, QPoint at);
    void click_action(const char* action);
    void choose_from_menu(const char* menu_button, const char* action);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Into a setting's control, or the first or second of a pair.
    void type(const char* setting, const QString& text, int which = 0);
    void choose(const char* setting, int index);

    /// Through points of the widget.
    void drag(QWidget& widget, const QList<QPoint>& points, bool release = true);

    /// On the plan, through points in pitches from the selected maze's centre. One is a click.
    void draw(const Polyline& points, bool release = true);

    /// Drops a file on a point of the widget, as a file manager would.
    void drop(const QString& path, const QWidget& widget, QPoint at);

    /// Runs `act`, and meanwhile accepts each dialog that it opens, giving `path` to one for files.
    static void answering(const QString& path, const std::function<void()>& act);

    /// Runs `act`, which must ask a question for each of `buttons`. Returns the last question.
    static std::string replying(QStringList buttons, const std::function<void()>& act);

    /// Reads the message that the editor shows, and dismisses it.
    QString read_message();

    /// The 3D view as the X server has it, once its newest frame is drawn.
    QImage look();

    /// The plan, once its map has caught up.
    QImage look_at_plan();

    QTemporaryDir folder;
    std::unique_ptr<MainWindow> window;

private:
    [[nodiscard]] QPoint in_window(const QWidget& widget, QPoint at) const;
};

}  // namespace wend
