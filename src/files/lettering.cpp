#include "wend/files/lettering.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>
#include <algorithm>

#include "wend/base/failure.h"
#include "wend/files/pictures.h"

namespace wend {
namespace {

/// Glyph 0 is every font's sign for a letter that it lacks.
bool can_draw(const QString& text, const QFont& font) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::none_of(
        layout.glyphRuns(), [](const QGlyphRun& run) { return run.glyphIndexes().contains(0U); });
}

}  // namespace

QStringList missing_letters(const QString& words, const QFont& font) {
    QStringList missing;
    for (const char32_t code : words.toUcs4()) {
        const QString letter = QString::fromUcs4(&code, 1);
        const QChar::Category category = QChar::category(code);
        const bool is_visible = category != QChar::Other_Control &&
                                category != QChar::Other_Format && !QChar::isSpace(code);
        if (is_visible && !missing.contains(letter) && !can_draw(letter, font)) {
            missing << letter;
        }
    }
    return missing;
}

void require_letters(const QString& words, const QFont& font) {
    if (const QStringList missing = missing_letters(words, font); !missing.isEmpty()) {
        throw bad_input(
            "No installed font has {} of \"{}\", so install one that does, such as Noto Sans for "
            "that script, or use other letters.",
            missing.join(", ").toStdString(), words.simplified().toStdString());
    }
}

Picture lettering_of(const QString& words) {
    constexpr int longest = 200;
    if (words.trimmed().isEmpty() || words.size() > longest) {
        throw bad_input("The text for a maze's shape must have from 1 to {} letters.", longest);
    }
    QFont font(QStringLiteral("DejaVu Sans"));
    font.setStyleHint(QFont::SansSerif);
    font.setWeight(QFont::Black);
    font.setPixelSize(120);
    require_letters(words, font);
    QPainterPath letters;
    double baseline = 0.0;
    for (const QString& line : words.split('\n')) {
        letters.addText(-QFontMetricsF(font).horizontalAdvance(line) / 2.0, baseline, font, line);
        baseline += font.pixelSize();
    }
    const QRect box = letters.boundingRect().toAlignedRect().adjusted(-2, -2, 2, 2);
    QImage image(box.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter(&image).fillPath(letters.translated(-box.topLeft()), Qt::black);
    return picture_of(image);
}

}  // namespace wend
