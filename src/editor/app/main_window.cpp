#include "app/main_window.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>

#include "wend/files/bytes.h"
#include "wend/files/models.h"
#include "wend/files/pictures.h"

#include "app/actions.h"
#include "app/dialogs.h"
#include "app/welcome.h"
#include "io/models.h"
#include "io/theming.h"
#include "panels/busy_bar.h"
#include "panels/inspector.h"
#include "panels/object_list.h"
#include "panels/problems_panel.h"
#include "panels/settings_form.h"
#include "panels/share_dialog.h"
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
    lists->addWidget(column_of({new_heading(tr("Objects")), objects, actions->object_bar()}, 6));
    lists->addWidget(column_of({new_heading(tr("Problems")), new ProblemsPanel(context_)}, 6));
    lists->setStretchFactor(0, 3);
    lists->setStretchFactor(1, 1);
    auto* const views = new QSplitter;
    views->setObjectName("views");
    views->setChildrenCollapsible(false);
    views->addWidget(plan_pane_ = column_of({plan, new GrowthBar(context_)}, 0));
    views->addWidget(scene_pane_ = view);
    views->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* const inspector = new Inspector(context_);
    auto* const panes = new QSplitter;
    panes->setObjectName("columns");
    panes->addWidget(lists);
    panes->addWidget(column_of({actions->view_bar(), views}, 0));
    panes->addWidget(inspector);
    panes->setStretchFactor(1, 1);
    panes->setChildrenCollapsible(false);
    setCentralWidget(column_of({panes_ = panes}, 0));
    chrome_ = {menuBar(), statusBar(), actions->view_bar(), lists, inspector};
    connect(&context_, &EditorContext::view_state_changed, this, &MainWindow::arrange_panes);
    add_status_bar();
    connect(&context_.slow_edits, &SlowEdits::noted, this,
            [this](const std::vector<std::string>& notes) { show_notes(this, notes); });
    connect(&saving_, &Saving::saved, &exporting_, &Exporting::remember);
    setAcceptDrops(true);

    constexpr QSize title_bar(0, 48);
    resize(QSize(1600, 960).boundedTo(screen()->availableSize() - title_bar));
    constexpr int lists_width = 220;
    constexpr int inspector_width = 310;
    const int views_width = width() - lists_width - inspector_width;
    panes->setSizes({lists_width, views_width, inspector_width});
    views->setSizes({views_width * 9 / 20, views_width * 11 / 20});

    connect(&context_, &EditorContext::failed, this, [this](const Failure& failure) {
        show_message(this, QMessageBox::Warning, failure.what());
    });
    connect(&context_.document, &Document::file_state_changed, this, &MainWindow::show_title);
    context_.document.replace(std::move(project), stamp);
    plan->setFocus();
}

MainWindow::~MainWindow() {
    // These children refer to `context_`, and Qt would delete them only after it is destroyed.
    context_.disconnect(this);
    delete findChild<Actions*>();
    delete findChild<ShareDialog*>();
    delete centralWidget();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void MainWindow::show_welcome() {
    if (welcome_ == nullptr) {
        welcome_ = new_welcome_page(context_, filing_, [this] {
            if (QWidget* const page = std::exchange(welcome_, nullptr)) {
                page->hide();
                page->deleteLater();
                arrange_panes();
            }
        });
        centralWidget()->layout()->addWidget(welcome_);
        arrange_panes();
    }
}

void MainWindow::arrange_panes() {
    const ViewState& state = context_.view_state();
    const auto show_if = [](QWidget* widget, bool is_wanted) {
        if (widget->isHidden() == is_wanted) {
            widget->setVisible(is_wanted);
        }
    };
    for (QWidget* const widget : chrome_) {
        show_if(widget, !state.full_screen && (welcome_ == nullptr || widget != statusBar()));
    }
    show_if(findChild<Actions*>()->tool_bar(), !state.full_screen && welcome_ == nullptr);
    show_if(plan_pane_, state.panes != Panes::scene && !state.full_screen);
    show_if(scene_pane_, state.panes != Panes::plan || state.full_screen);
    show_if(panes_, welcome_ == nullptr);
    if (std::exchange(walks_in_full_screen_, state.full_screen) != state.full_screen) {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, state.full_screen));
    }
}

void MainWindow::remember_layout() const {
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    settings.setValue("layout/shown", static_cast<int>(context_.view_state().panes));
    for (const QSplitter* const splitter : centralWidget()->findChildren<QSplitter*>()) {
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    }
}

void MainWindow::recall_layout() {
    const QSettings settings;
    restoreGeometry(settings.value("layout/window").toByteArray());
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    const int shown = settings.value("layout/shown", static_cast<int>(Panes::scene)).toInt();
    context_.set(&ViewState::panes, static_cast<Panes>(std::clamp(shown, 0, 2)));
    if (const Maze* const maze = context_.document.selected_maze(); maze && !maze->is_generated()) {
        context_.reveal(Panes::plan);
    }
    for (QSplitter* const splitter : centralWidget()->findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
    }
}

void MainWindow::add_status_bar() {
    statusBar()->addPermanentWidget(new BusyBar(context_, exporting_));
    auto* const coordinates = new QLabel;
    coordinates->setObjectName("coordinates");
    statusBar()->addPermanentWidget(coordinates);
    connect(&context_, &EditorContext::pointed_at, coordinates,
            [this, coordinates](std::optional<glm::vec2> place) {
                const auto world = context_.builder.staged().world;
                coordinates->setText(place && world && world->ground().bounds().contains(*place)
                                         ? tr("%L1 m east   %L2 m south   %L3 m up")
                                               .arg(place->x, 0, 'f', 1)
                                               .arg(place->y, 0, 'f', 1)
                                               .arg(world->ground().height_at(*place), 0, 'f', 1)
                                         : QString());
            });
    static constexpr int milliseconds = 15000;
    connect(&exporting_, &Exporting::cancelled, this,
            [this] { statusBar()->showMessage(tr("The export was cancelled"), milliseconds); });
    connect(&context_, &EditorContext::remarked, this,
            [this](const QString& words) { statusBar()->showMessage(words, milliseconds); });
    // The hint of a tool that has just been taken up matters more than old news.
    connect(&context_, &EditorContext::view_state_changed, this,
            [this, tool = std::pair(Tool::select, std::string_view())]() mutable {
                const std::pair now(context_.view_state().tool, context_.view_state().pin_kind);
                if (std::exchange(tool, now) != now) {
                    statusBar()->clearMessage();
                }
            });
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
        plan->isVisible() && plan->rect().contains(plan->mapFrom(this, pixel))) {
        place = plan->to_map(plan->mapFrom(this, pixel));
    } else if (const auto* const view = findChild<SceneView*>();
               view->isVisible() && view->rect().contains(view->mapFrom(this, pixel))) {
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
