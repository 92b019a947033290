#include "panels/widgets.h"

#include <QBoxLayout>

namespace wend {

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString label_of_choice(std::string_view name) {
    return capitalised(QObject::tr(qstring_of(name).replace('-', ' ').toUtf8()));
}

QLabel* new_heading(const QString& text) {
    auto* const heading = new QLabel(text);
    QFont font = heading->font();
    font.setBold(true);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::PercentageSpacing, 106.0);
    font.setPointSizeF(0.85 * font.pointSizeF());
    heading->setFont(font);
    heading->setForegroundRole(QPalette::PlaceholderText);
    heading->setTextFormat(Qt::PlainText);
    return heading;
}

QLabel* new_paragraph(const QString& name, const QString& text) {
    auto* const label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QWidget* row_of(std::initializer_list<QWidget*> widgets) {
    auto* const holder = new QWidget;
    auto* const row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* const widget : widgets) {
        row->addWidget(widget);
    }
    return holder;
}

}  // namespace wend
