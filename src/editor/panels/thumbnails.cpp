#include "panels/thumbnails.h"

#include <QGridLayout>
#include <QToolButton>

#include "wend/files/themes.h"

#include "io/theming.h"
#include "panels/widgets.h"

namespace wend {

Thumbnails::Thumbnails(const QString& kind, std::span<const std::string_view> names,
                       const std::function<void(std::size_t)>& choose)
    : names_(names) {
    constexpr int columns = 4;
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    buttons_->setExclusive(false);
    for (int i = 0; i < std::ssize(names); ++i) {
        auto* const button = new QToolButton;
        button->setObjectName(kind + '-' + qstring_of(names[i]));
        button->setText(label_of_choice(names[i]).replace(' ', '\n'));
        button->setIcon(QIcon(":/thumbnails/" + button->objectName() + ".jpg"));
        button->setIconSize({60, 45});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setFixedWidth(68);
        QFont font = button->font();
        font.setPixelSize(10);
        button->setFont(font);
        button->setCheckable(true);
        button->setAutoRaise(true);
        buttons_->addButton(button, i);
        grid->addWidget(button, i / columns, i % columns, Qt::AlignTop);
    }
    connect(buttons_, &QButtonGroup::idClicked, this, [this, choose](int chosen) {
        mark(names_[chosen]);
        choose(chosen);
    });
}

void Thumbnails::mark(std::string_view name) {
    for (int i = 0; i < std::ssize(names_); ++i) {
        buttons_->button(i)->setChecked(names_[i] == name);
    }
}

Thumbnails* new_theme_thumbnails(EditorContext& context) {
    auto* const themes =
        new Thumbnails("theme", builtin_theme_names, [&context](std::size_t chosen) {
            use_theme(context, qstring_of(builtin_theme_names.at(chosen)));
        });
    const auto follow = [themes, &context] {
        themes->mark(context.document.project().theme->name);
    };
    QObject::connect(&context.document, &Document::changed, themes, follow);
    follow();
    return themes;
}

}  // namespace wend
