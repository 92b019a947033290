#include "app/main_window.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>

#include "wend/files/bytes.h"
#include "wend/files/models.h"
#include "wend/files/pictures.h"

#include "app/actions.h"
#include "app/dialogs.h"
#include "app/examples.h"
#include "io/models.h"
#include "io/theming.h"
#include "panels/busy_bar.h"
#include "panels/inspector.h"
#include "panels/object_list.h"
#include "panels/problems_panel.h"
#include "panels/settings_form.h"
#include "plan/growth_bar.h"
#include "plan/plan_view.h"
#include "view3d/scene_view.h"

namespace wend {
namespace {

QWidget* column_of(std::initializer_list<QWidget*> widgets, int margin) {
    auto* const holder = new QWidget;
    auto* const column = new QVBoxLayout(holder);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(margin);
    for (QWidget* const widget : widgets) {
        column->addWidget(widget);
    }
    return holder;
}

QLabel* heading(const QString& text) {
    auto* const label = new QLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

}  // namespace

MainWindow::MainWindow(Project project, const FileStamp& stamp) {
    auto* const objects = new ObjectList(context_);
    auto* const plan = new PlanView(context_);
    auto* const view = new SceneView(context_);
    plan->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* const actions =
        new Actions({*this, context_, filing_, saving_, exporting_, *objects, *plan, *view});

    auto* const lists = new QSplitter(Qt::Vertical);
    lists->setObjectName("lists");
    lists->setChildrenCollapsible(false);
    lists->addWidget(column_of({heading(tr("Objects")), objects, actions->object_bar()}, 6));
    lists->addWidget(column_of({heading(tr("Problems")), new ProblemsPanel(context_)}, 6));
    auto* const panes = new QSplitter;
    panes->setObjectName("panes");
    panes->addWidget(lists);
    panes->addWidget(column_of({plan, new GrowthBar(context_)}, 0));
    panes->addWidget(view);
    panes->addWidget(new Inspector(context_));
    panes->setStretchFactor(1, 1);
    panes->setStretchFactor(2, 1);
    panes->setChildrenCollapsible(false);
    setCentralWidget(column_of({panes}, 0));
    add_status_bar();
    connect(&context_.slow_edits, &SlowEdits::noted, this,
            [this](const std::vector<std::string>& notes) { show_notes(this, notes); });
    connect(&saving_, &Saving::saved, &exporting_, &Exporting::remember);
    setAcceptDrops(true);

    resize(QSize(1600, 960).boundedTo(screen()->availableSize()));
    constexpr int lists_width = 210;
    constexpr int inspector_width = 310;
    const int views_width = width() - lists_width - inspector_width;
    panes->setSizes({lists_width, views_width * 9 / 20, views_width * 11 / 20, inspector_width});

    connect(&context_, &EditorContext::failed, this, [this](const Failure& failure) {
        show_message(this, QMessageBox::Warning, failure.what());
    });
    connect(&context_.document, &Document::file_state_changed, this, &MainWindow::show_title);
    context_.document.replace(std::move(project), stamp);
    plan->setFocus();
}

MainWindow::~MainWindow() {
    // These refer to the desk, which as a member would be gone before they were as children.
    delete findChild<Actions*>();
    delete centralWidget();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void MainWindow::offer_examples() {
    qobject_cast<QBoxLayout*>(centralWidget()->layout())
        ->insertWidget(0, new_welcome_bar(context_, filing_));
}

void MainWindow::remember_layout() const {
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    for (const QSplitter* const splitter : centralWidget()->findChildren<QSplitter*>()) {
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    }
}

void MainWindow::recall_layout() {
    const QSettings settings;
    restoreGeometry(settings.value("layout/window").toByteArray());
    for (QSplitter* const splitter : centralWidget()->findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
    }
}

void MainWindow::add_status_bar() {
    statusBar()->addPermanentWidget(new BusyBar(context_, exporting_));
    static constexpr int milliseconds = 15000;
    connect(&exporting_, &Exporting::cancelled, this,
            [this] { statusBar()->showMessage(tr("The export was cancelled"), milliseconds); });
    connect(&context_, &EditorContext::remarked, this,
            [this](const QString& words) { statusBar()->showMessage(words, milliseconds); });
    const auto announce = [this](const QString& path) {
        statusBar()->showMessage(tr("Wrote %1").arg(path), milliseconds);
    };
    connect(&saving_, &Saving::saved, this, announce);
    connect(&exporting_, &Exporting::exported, this, announce);
}

void MainWindow::show_title() {
    const QString& path = context_.document.path();
    setWindowTitle(
        tr("%1[*] – Wendscape").arg(path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName()));
    setWindowModified(context_.document.is_modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finish_typing();
    event->setAccepted(saving_.settle_unsaved_work());
    if (event->isAccepted()) {
        emit closed();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (Filing::can_take(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

bool MainWindow::offer_uses_of(const QDropEvent& drop) {
    const QList<QUrl> urls = drop.mimeData()->urls();
    const QString path = urls.isEmpty() ? QString() : urls.front().toLocalFile();
    std::optional<glm::vec2> place;
    const QPoint pixel = drop.position().toPoint();
    if (const auto* const plan = findChild<PlanView*>();
        plan->rect().contains(plan->mapFrom(this, pixel))) {
        place = plan->to_map(plan->mapFrom(this, pixel));
    } else if (const auto* const view = findChild<SceneView*>();
               view->rect().contains(view->mapFrom(this, pixel))) {
        place = view->place_at(view->mapFrom(this, pixel));
    }
    if (place && urls.size() == 1 && is_model_file(path)) {
        add_model(context_, path, *place);
        return true;
    }
    if (!place || !picture_formats().contains(extension_of(path))) {
        return false;
    }
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    add_texture_choices(*menu, context_, *place, path);
    menu->addAction(tr("Trace it as a maze"), this,
                    [this, urls] {
                        for (const QUrl& url : urls) {
                            filing_.open(url.toLocalFile());
                        }
                    })
        ->setObjectName("drop-to-trace");
    menu->popup(mapToGlobal(pixel));
    return true;
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (!offer_uses_of(*event)) {
        filing_.take(*event->mimeData());
    }
    event->setDropAction(Qt::CopyAction);  // After a move, the file manager would delete the file.
    event->accept();
}

}  // namespace wend
