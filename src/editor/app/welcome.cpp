#include "app/welcome.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QScrollArea>
#include <QToolButton>

#include "app/dialogs.h"
#include "io/filing.h"
#include "io/recent_files.h"
#include "panels/widgets.h"

namespace wend {
namespace {

/// It is named welcome-NAME, and shows thumbnails/welcome-NAME.jpg.
QToolButton* new_card(const QString& name, const QString& title, QSize picture,
                      const std::function<void()>& act) {
    auto* const card = new QToolButton;
    card->setObjectName("welcome-" + name);
    card->setText(title);
    card->setIcon(QIcon(":/thumbnails/" + card->objectName() + ".jpg"));
    card->setIconSize(picture);
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setAutoRaise(true);
    QObject::connect(card, &QToolButton::clicked, card, act);
    return card;
}

QLayout* recent_column(Filing& filing) {
    constexpr int most_shown = 6;
    auto* const column = new QVBoxLayout;
    column->addWidget(new_heading(QObject::tr("Recent files")));
    const QStringList files = recent_files().mid(0, most_shown);
    for (const QString& path : files) {
        const QString name = QFileInfo(path).fileName().replace('&', "&&");
        QPushButton* const button =
            new_button("welcome-recent", name, QDir::toNativeSeparators(path),
                       [&filing, path] { filing.open(path); });
        button->setFixedWidth(300);
        column->addWidget(button);
    }
    if (files.isEmpty()) {
        column->addWidget(new QLabel(QObject::tr("None yet")));
    }
    column->addStretch();
    return column;
}

}  // namespace

std::vector<Example> examples_offered() {
    return {{"river-valley", QObject::tr("River valley")},
            {"moonlit-ruin", QObject::tr("Moonlit ruin")},
            {"desert-canyon", QObject::tr("Desert canyon")},
            {"ice-rings", QObject::tr("Ice rings")},
            {"maize-field", QObject::tr("Maize field")},
            {"island", QObject::tr("Island")},
            {"mountain-park", QObject::tr("Mountain park")}};
}

QWidget* new_welcome_page(EditorContext& context, Filing& filing,
                          const std::function<void()>& leave) {
    auto* const page = new QScrollArea;
    page->setObjectName("welcome");
    page->setFrameShape(QFrame::NoFrame);
    page->setFocusPolicy(Qt::NoFocus);
    page->setAlignment(Qt::AlignCenter);

    auto* const title = new QLabel(
        QStringLiteral("<span style='font-size: 30px; font-weight: 600'>%1</span><br>%2")
            .arg("Wendscape", QObject::tr("Make a maze, set it in a landscape, and walk it.")));
    auto* const top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(new_button("welcome-open", QObject::tr("Open…"), {},
                              [&filing, page] { filing.open(ask_for_project_or_picture(page)); }));
    top->addWidget(new_button("welcome-close", QObject::tr("Go to the editor"), {}, leave));

    auto* const beginnings = new QHBoxLayout;
    beginnings->addWidget(new_card("new", QObject::tr("A new maze"), {400, 225},
                                   [&filing] { filing.start_with_a_maze(); }));
    beginnings->addWidget(new_card("photo", QObject::tr("From a photo of a drawing…"), {400, 225},
                                   [&filing, page] { filing.open(ask_for_picture(page)); }));
    beginnings->addSpacing(20);
    beginnings->addLayout(recent_column(filing), 1);

    auto* const examples = new QHBoxLayout;
    examples->setSpacing(2);
    for (const auto& [name, words] : examples_offered()) {
        examples->addWidget(new_card(name, words, {160, 100},
                                     [&filing, file = name] { filing.open_example(file); }));
    }

    auto* const sheet = new QWidget;
    auto* const column = new QVBoxLayout(sheet);
    column->addLayout(top);
    column->addSpacing(24);
    column->addLayout(beginnings);
    column->addSpacing(24);
    column->addWidget(new_heading(QObject::tr("Examples")));
    column->addLayout(examples);
    page->setWidget(sheet);
    QObject::connect(&context.document, &Document::changed, page, leave);
    return page;
}

}  // namespace wend
