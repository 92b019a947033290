#pragma once

#include <QLabel>
#include <QPushButton>
#include <initializer_list>
#include <string_view>

namespace wend {

[[nodiscard]] inline QString qstring_of(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// Returns `text` with its first letter in upper case.
[[nodiscard]] QString capitalised(const QString& text);

/// Returns one of a `ChoiceField`'s names as the artist reads it.
[[nodiscard]] QString label_of_choice(std::string_view name);

template <typename Act>
[[nodiscard]] QPushButton* new_button(const QString& name, const QString& text, const QString& tip,
                                      const Act& act) {
    auto* const made = new QPushButton(text);
    made->setObjectName(name);
    made->setToolTip(tip);
    made->setMinimumWidth(40);
    QObject::connect(made, &QPushButton::clicked, made, act);
    return made;
}

[[nodiscard]] QLabel* new_heading(const QString& text);

/// Returns a label that wraps its text. It may quote names, so it never reads the text as HTML.
[[nodiscard]] QLabel* new_paragraph(const QString& name, const QString& text = {});

/// Returns one widget that holds `widgets` side by side.
[[nodiscard]] QWidget* row_of(std::initializer_list<QWidget*> widgets);

}  // namespace wend
