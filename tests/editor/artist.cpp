#include "artist.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QTest>
#include <QToolButton>

#include "wend/files/qt_shapes.h"
#include "wend/render/validation.h"

#include "plan/plan_view.h"
#include "view3d/scene_view.h"

namespace wend {
namespace {

QToolButton& button_of(const QAction& action) {
    for (QObject* const holder : action.associatedObjects()) {
        if (auto* const button = qobject_cast<QToolButton*>(holder)) {
            return *button;
        }
    }
    throw std::logic_error("No button has the action " + action.objectName().toStdString());
}

}  // namespace

void Artist::start_application() {
    static std::string name = "editor_tests";
    static char* argument = name.data();
    static int count = 1;
    if (!QApplication::instance()) {
        qputenv("WEND_VALIDATE", "1");
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        static const QTemporaryDir preferences;
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, preferences.path());
        QApplication::setOrganizationName("wendscape");
        [[maybe_unused]] static const auto* const application = new QApplication(count, &argument);
    }
}

Artist::Artist(Project project) {
    start_application();
    window = std::make_unique<MainWindow>(std::move(project), QString());
    // Left to itself, a software device would draw every view again at medium.
    find<QAction>("quality-low").trigger();
    window->show();
    REQUIRE(QTest::qWaitForWindowExposed(window.get()));
    window->activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(window.get()));
    settle();
}

Artist::~Artist() {
    window.reset();
    CHECK(validation_messages().empty());
}

void Artist::wait_until(const std::function<bool()>& condition) {
    constexpr int patience = 120'000;
    REQUIRE(QTest::qWaitFor(condition, patience));
}

void Artist::settle() {
    QApplication::processEvents();
    wait_until([this] { return !window->context().is_busy() && !window->saving().is_busy(); });
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QPoint Artist::in_window(const QWidget& widget, QPoint at) const {
    REQUIRE(widget.isVisible());
    return widget.mapTo(window.get(), at);
}

void Artist::click(QWidget& widget, QPoint at) {
    if (auto& inspector = find<QScrollArea>("inspector"); inspector.isAncestorOf(&widget)) {
        inspector.ensureWidgetVisible(&widget);
    }
    drag(widget, {at});
}

void Artist::click(const char* button) {
    auto& widget = find<QAbstractButton>(button);
    click(widget, {8, widget.height() / 2});
}

void Artist::click_action(const char* action) {
    QToolButton& button = button_of(find<QAction>(action));
    click(button, button.rect().center());
}

void Artist::choose_from_menu(const char* menu_button, const char* action) {
    QTimer::singleShot(0, window.get(), [&chosen = find<QAction>(action)] {
        auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        REQUIRE(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&chosen).center());
    });
    QToolButton& button = button_of(find<QAction>(menu_button));
    QTest::mouseClick(&button, Qt::LeftButton);
    window->activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(window.get()));
    settle();
}

void Artist::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window->windowHandle(), key, modifiers);
    settle();
}

void Artist::type(const char* setting, const QString& text, int which) {
    QWidget& control = find(setting);
    QWidget* const box =
        control.inherits("QLineEdit") ? &control : control.findChildren<QLineEdit*>().at(which);
    window->activateWindow();  // With no window manager, nothing does so after a dialog.
    REQUIRE(QTest::qWaitForWindowActive(window.get()));
    click(*box, box->rect().center());
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), text);
    press(Qt::Key_Return);
}

void Artist::choose(const char* setting, int index) {
    auto& combo = find<QComboBox>(setting);
    REQUIRE(combo.isEnabled());
    while (combo.currentIndex() != index) {
        QTest::keyClick(&combo, combo.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    }
    settle();
}

void Artist::drag(QWidget& widget, const QList<QPoint>& points, bool release) {
    QWindow* const glass = window->windowHandle();
    QTest::mousePress(glass, Qt::LeftButton, {}, in_window(widget, points.front()));
    for (const QPoint point : points.mid(1)) {
        QTest::mouseMove(glass, in_window(widget, point));
    }
    if (release) {
        QTest::mouseRelease(glass, Qt::LeftButton, {}, in_window(widget, points.back()));
    }
    settle();
}

void Artist::draw(const Polyline& points, bool release) {
    auto& plan = find<PlanView>("plan");
    QList<QPoint> pixels;
    for (const glm::vec2 point : maze().placement.to_map(scaled(points, pitch_of(maze())))) {
        pixels << plan.from_map().map(point_of(point)).toPoint();
    }
    drag(plan, pixels, release);
}

void Artist::drop(const QString& path, const QWidget& widget, QPoint at) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = in_window(widget, at);
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window->windowHandle(), &enter);
    QApplication::sendEvent(window->windowHandle(), &dropped);
}

void Artist::answering(const QString& path, const std::function<void()>& act) {
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        QWidget* const dialog = QApplication::activeModalWidget();
        if (!dialog || qobject_cast<QMessageBox*>(dialog)) {
            return;
        }
        if (auto* const name = dialog->findChild<QLineEdit*>()) {
            if (!name->parent()->inherits("QAbstractSpinBox")) {
                name->setText(path);
            }
        }
        QMetaObject::invokeMethod(dialog, "accept");
    });
    watch.start(20);
    act();
}

std::string Artist::replying(QStringList buttons, const std::function<void()>& act) {
    std::string question;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (auto* const box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            const QString button = buttons.takeFirst();
            if (buttons.isEmpty()) {
                watch.stop();
            }
            question = box->text().toStdString();
            for (QAbstractButton* const offered : box->buttons()) {
                if (offered->text().remove('&').startsWith(button)) {
                    offered->click();
                }
            }
        }
    });
    watch.start(20);
    act();
    REQUIRE(buttons.isEmpty());
    return question;
}

QString Artist::read_message() {
    wait_until([this] { return window->findChild<QMessageBox*>() != nullptr; });
    auto* const box = window->findChild<QMessageBox*>();
    QString text = box->text();
    QTest::mouseClick(box->button(QMessageBox::Ok), Qt::LeftButton);
    settle();
    return text;
}

QImage Artist::look_at_plan() {
    auto& plan = find<PlanView>("plan");
    QImage seen;
    wait_until([&] {
        seen = plan.grab().toImage();
        return !plan.is_busy();
    });
    return seen;
}

QImage Artist::look() {
    auto& view = find<SceneView>("view");
    settle();
    wait_until([&] { return view.is_drawn(); });
    const QPoint corner = view.mapToGlobal(QPoint());
    return window->screen()
        ->grabWindow(0, corner.x(), corner.y(), view.width(), view.height())
        .toImage();
}

}  // namespace wend
