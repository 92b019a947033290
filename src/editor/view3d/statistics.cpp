#include "view3d/statistics.h"

#include <QLocale>
#include <QPainter>

namespace wend {

Statistics::Statistics(EditorContext& context, QWindow& canvas)
    : QRasterWindow(&canvas), context_(context) {
    setObjectName("statistics-overlay");
    setFlag(Qt::WindowTransparentForInput);
    table_.setDefaultStyleSheet("td { color: white }");
}

void Statistics::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(QRect({}, size()), QColor(38, 42, 40));
    table_.drawContents(&painter);
}

void Statistics::show_frame(const FrameFigures& figures) {
    if (!context_.view_state().statistics) {
        hide();
        return;
    }
    QString rows;
    const auto add_row = [&](const QString& name, const QString& value) {
        rows +=
            QStringLiteral("<tr><td>%1&emsp;</td><td align=right>%2</td></tr>").arg(name, value);
    };
    const auto add_time = [&](const QString& name, double milliseconds) {
        add_row(name, tr("%L1 ms").arg(milliseconds, 0, 'f', 1));
    };
    const auto add_count = [&](const QString& name, qulonglong count) {
        add_row(name, QLocale().toString(count));
    };
    if (figures.milliseconds) {
        const std::array names{
            tr("Uploads"), tr("Shadows"), tr("Reflection"),  tr("Clouds"),  tr("Depth"),
            tr("Opaque"),  tr("Sky"),     tr("Translucent"), tr("Volumes"), tr("Tone mapping")};
        static_assert(names.size() == pass_names.size());
        for (std::size_t pass = 0; pass < names.size(); ++pass) {
            add_time(names.at(pass), figures.milliseconds->at(pass));
        }
    }
    add_count(tr("Draws"), figures.draws);
    add_count(tr("Triangles"), figures.triangles);
    if (figures.fragments) {
        add_count(tr("Fragments"), *figures.fragments);
    }
    add_time(tr("Last build"), context_.builder.last_milliseconds());
    table_.setHtml("<table>" + rows + "</table>");
    setGeometry({{8, 8}, table_.size().toSize()});
    setVisible(true);
    update();
}

}  // namespace wend
