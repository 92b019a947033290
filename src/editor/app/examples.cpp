#include "app/examples.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "io/filing.h"

namespace wend {

std::vector<Example> examples_offered() {
    return {{"river-valley", QObject::tr("River valley")},
            {"moonlit-ruin", QObject::tr("Moonlit ruin")},
            {"desert-canyon", QObject::tr("Desert canyon")},
            {"ice-rings", QObject::tr("Ice rings")},
            {"maize-field", QObject::tr("Maize field")},
            {"island", QObject::tr("Island")},
            {"mountain-park", QObject::tr("Mountain park")}};
}

QWidget* new_welcome_bar(EditorContext& context, Filing& filing) {
    auto* const bar = new QWidget;
    bar->setObjectName("welcome");
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* const row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(new QLabel(QObject::tr("Begin with this valley, or open an example:")));
    const auto add_button = [&](const QString& name, const QString& text, const auto& act) {
        auto* const button = new QPushButton(text);
        button->setObjectName(name);
        QObject::connect(button, &QPushButton::clicked, bar, act);
        row->addWidget(button);
    };
    for (const auto& [name, title] : examples_offered()) {
        add_button(QString("welcome-") + name, title,
                   [&filing, file = name] { filing.open_example(file); });
    }
    row->addStretch();
    add_button("welcome-hide", QObject::tr("Hide"), [bar] { bar->hide(); });
    QObject::connect(&context.document, &Document::replaced, bar, &QWidget::hide);
    // A picture that is opened takes the valley's place too.
    QObject::connect(&context.document, &Document::changed, bar,
                     [bar, &document = context.document] {
                         const auto& mazes = document.committed().all<Maze>();
                         if (mazes.size() == 1 && !mazes.front().is_generated()) {
                             bar->hide();
                         }
                     });
    return bar;
}

}  // namespace wend
