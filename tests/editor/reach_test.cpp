// The editor for those with no mouse, a screen reader, a small screen or another language.

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScrollArea>
#include <QTest>
#include <QTranslator>
#include <QWheelEvent>
#include <mutex>
#include <set>

#include "app/language.h"
#include "artist.h"
#include "files/scratch.h"
#include "files/worked_project.h"
#include "plan/plan_view.h"

namespace wend {
namespace {

/// Calls `look` with each kind of panel in the inspector.
void for_each_panel(Artist& artist, const std::function<void()>& look) {
    const auto show = [&](ObjectId id) {
        artist.window->context().document.select(id);
        artist.settle();
        look();
    };
    show(landscape_id);
    Project(artist.project()).for_each_object([&](const auto& object) { show(object.id); });
    artist.window->context().set(&ViewState::tool, Tool::brush);
    show(landscape_id);
}

Project one_of_everything() {
    Project project = worked_project();
    project.landscape.relief.resolution = 65;
    return project;
}

/// Translates nothing, and keeps what it was asked.
class Eavesdropper : public QTranslator {
public:
    QString translate(const char* context, const char* english, const char* /*sense*/,
                      int /*count*/) const override {
        const std::string_view asker = context;
        if (asker == "QObject" || !asker.starts_with('Q')) {
            const std::scoped_lock lock(mutex_);
            asked_.insert(english);
        }
        return {};
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    [[nodiscard]] std::set<QByteArray> asked() const {
        const std::scoped_lock lock(mutex_);
        return asked_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::set<QByteArray> asked_;
};

}  // namespace

TEST_CASE("a road is laid and a mountain dragged out with no mouse") {
    Artist artist(Project{});
    auto& plan = artist.find<PlanView>("plan");
    artist.find("objects").setFocus();
    for (int presses = 0; !plan.hasFocus(); ++presses) {
        REQUIRE(presses < 20);
        artist.press(Qt::Key_Tab);
    }
    const auto go = [&](Qt::Key arrow) {
        for (int presses = 0; presses < 8; ++presses) {
            artist.press(arrow);
        }
    };
    const auto metres = static_cast<float>(80.0 / plan.from_map().m11());
    artist.press(Qt::Key_N);
    artist.press(Qt::Key_Space);
    go(Qt::Key_Right);
    artist.press(Qt::Key_Space);
    REQUIRE(artist.project().all<Road>().size() == 1);
    const Polyline stops = artist.project().all<Road>()[0].shape.stops;
    CHECK(stops[1].x - stops[0].x == Approx(metres).margin(1.0));

    go(Qt::Key_Up);
    artist.press(Qt::Key_M);
    QTest::keyPress(&plan, Qt::Key_Space);
    go(Qt::Key_Left);
    QTest::keyRelease(&plan, Qt::Key_Space);
    REQUIRE(artist.project().all<Mountain>().size() == 1);
    CHECK(artist.project().all<Mountain>()[0].shape.radius == Approx(metres).margin(1.0));
    CHECK(artist.project().all<Mountain>()[0].shape.at.y ==
          Approx(stops[1].y - metres).margin(1.0));
}

TEST_CASE("every control has a name, every number a tip with its unit, and all fit a laptop") {
    Artist artist(one_of_everything());
    int numbers = 0;
    for_each_panel(artist, [&] {
        for (QWidget* const widget : artist.window->findChildren<QWidget*>()) {
            const bool is_part = widget->parent()->inherits("QAbstractSpinBox") ||
                                 widget->window() != artist.window.get() ||
                                 widget->objectName().startsWith("qt_");
            if (is_part || (widget->focusPolicy() & Qt::TabFocus) == 0) {
                continue;
            }
            const QAccessibleInterface* const heard = QAccessible::queryAccessibleInterface(widget);
            CAPTURE(widget->metaObject()->className(), widget->objectName().toStdString());
            CHECK(!(widget->accessibleName() + heard->text(QAccessible::Name)).isEmpty());
            if (const auto* const box = qobject_cast<QDoubleSpinBox*>(widget)) {
                const QString tip = box->toolTip() + box->parentWidget()->toolTip();
                CHECK((tip.contains("\nFrom ") && tip.endsWith(box->suffix())));
                ++numbers;
            }
        }
        const auto& inspector = artist.find<QScrollArea>("inspector");
        // The figures may quote the name of a maze, which must not be taken for HTML.
        for (const QLabel* const figures : inspector.findChildren<QLabel*>("figures")) {
            CHECK(figures->textFormat() == Qt::PlainText);
        }
        CHECK(inspector.widget()->width() <= inspector.viewport()->width());
        CHECK(QRect(0, 0, 1366, 700).contains(QRect({}, artist.window->minimumSizeHint())));
    });
    CHECK(numbers > 50);
    for (const QWidget* const overflow :
         artist.window->findChildren<QWidget*>("qt_toolbar_ext_button")) {
        CHECK(!overflow->isVisible());
    }
}

TEST_CASE("the template has all that the editor asks for, and its translation is shown") {
    const Scratch scratch;
    const Outcome collected = scratch.run(COLLECT_WORDS);
    REQUIRE(collected.status == 0);
    scratch.put("words.pot", QByteArray::fromStdString(collected.out));
    REQUIRE(QDir(scratch.path(".")).mkpath("wendscape/translations"));
    // A language that ends all that it says with a star.
    for (const char* const command :
         {"msgen words.pot -o english.po",
          "msgfilter --keep-header -i english.po -o eo.po sed $s/$/*/",
          LCONVERT " eo.po -o wendscape/translations/wendscape_eo.qm"}) {
        REQUIRE(scratch.run(command).status == 0);
    }
    Artist::start_application();
    const QByteArray usual_folder = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_HOME", scratch.path(".").toUtf8());
    install_translations(QLocale(QLocale::Esperanto));
    qputenv("XDG_DATA_HOME", usual_folder);
    const auto forget = qScopeGuard([] { qDeleteAll(qApp->findChildren<QTranslator*>()); });
    Eavesdropper eavesdropper;
    QApplication::installTranslator(&eavesdropper);

    Artist artist(one_of_everything());
    for_each_panel(artist, [&] {
        QStringList shown;
        for (const QLabel* const label : artist.window->findChildren<QLabel*>()) {
            shown << label->text();
        }
        for (const auto* const button : artist.find("inspector").findChildren<QAbstractButton*>()) {
            shown << button->text() << button->toolTip();
        }
        for (const QComboBox* const choice : artist.window->findChildren<QComboBox*>()) {
            shown << choice->currentText();
        }
        for (const QAction* const action : artist.window->findChildren<QAction*>()) {
            shown << (action->objectName().endsWith("do") ? "" : action->text());  // Qt's own.
        }
        for (const QString& words : shown.filter(QRegularExpression("[a-z]"))) {
            CHECK_THAT(words.toStdString(), says("*"));
        }
    });
    REQUIRE(!artist.world().problems.empty());
    for (const Problem& problem : artist.world().problems) {
        CHECK_THAT(problem.message, says("*"));
    }
    CHECK(eavesdropper.asked().size() > 200);
    for (const QByteArray& english : eavesdropper.asked()) {
        CAPTURE(english.toStdString());
        CHECK((english.contains('*') || QApplication::translate("", english).endsWith('*')));
    }
}

TEST_CASE("turning the wheel over the inspector changes no setting") {
    Artist artist;
    const Project before = artist.project();
    const auto turn_over = [](const auto& controls) {
        REQUIRE(!controls.isEmpty());
        for (QWidget* const control : controls) {
            QWheelEvent turn({}, {}, {}, {0, -QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton,
                             Qt::NoModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(control, &turn);
            CHECK(!turn.isAccepted());
        }
    };
    turn_over(artist.find("inspector").findChildren<QDoubleSpinBox*>());
    turn_over(artist.find("inspector").findChildren<QComboBox*>());
    artist.settle();
    CHECK(artist.project() == before);
}

}  // namespace wend
