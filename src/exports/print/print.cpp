#include "wend/exports/print.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "wend/base/failure.h"
#include "wend/files/lettering.h"
#include "wend/files/pictures.h"
#include "wend/files/qt_shapes.h"
#include "wend/project/maze_edits.h"

#include "print/sheet.h"

namespace wend {
namespace {

constexpr double millimetres_an_inch = 25.4;

void paint(QPainter& painter, const Shape& shape) {
    if (shape.pen == 0.0F) {
        painter.fillPath(path_of(shape.lines), QColor(shape.colour));
        return;
    }
    QPen pen(QColor(shape.colour), shape.pen, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (shape.dotted) {
        pen.setDashPattern({0.01, 1.6});
    }
    painter.strokePath(path_of(shape.lines), pen);
}

void paint(QPainter& painter, const Sheet& sheet, int dots_an_inch) {
    const double dots = dots_an_inch / millimetres_an_inch;
    const QTransform page = QTransform::fromScale(dots, dots);
    const auto at = [&](glm::vec2 origin, double scale) {
        return QTransform(page).translate(origin.x, origin.y).scale(scale, scale);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(label_font());
    for (const SheetLayer& layer : sheet.layers) {
        painter.setTransform(layer.in_metres ? at(sheet.origin, sheet.scale) : page);
        painter.drawImage(rect_of(sheet.area), layer.picture);
        for (const Shape& shape : layer.shapes) {
            paint(painter, shape);
        }
        for (const Label& label : layer.labels) {
            require_letters(label.text, label_font());
            painter.setTransform(at(label.at, double{label.size} / type_size));
            painter.setPen(QColor(label.colour));
            painter.drawText(baseline_of(label), label.text);
        }
    }
}

QByteArray rastered(const Sheet& sheet) {
    constexpr int dots_an_inch = 300;
    const glm::dvec2 size =
        glm::round(glm::dvec2(sheet.page) * (dots_an_inch / millimetres_an_inch));
    if (size.x * size.y > max_picture_pixels) {
        throw bad_input(
            "A page of {}x{} mm is past the limit of 256 megapixels, so print it as PDF or SVG.",
            sheet.page.x, sheet.page.y);
    }
    QImage image(static_cast<int>(size.x), static_cast<int>(size.y), QImage::Format_RGB32);
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        paint(painter, sheet, dots_an_inch);
    }
    const int dots_a_metre = qRound(1000.0 * dots_an_inch / millimetres_an_inch);
    image.setDotsPerMeterX(dots_a_metre);
    image.setDotsPerMeterY(dots_a_metre);
    return png_of(image);
}

QByteArray pdf_of(const QString& title, glm::vec2 page, std::size_t pages,
                  const std::function<Sheet(std::size_t)>& sheet_at) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Wendscape");
    pdf.setTitle(title);
    pdf.setPageLayout(
        {QPageSize({page.x, page.y}, QPageSize::Millimeter, {}, QPageSize::ExactMatch),
         QPageLayout::Portrait,
         {}});
    QPainter painter(&pdf);
    for (std::size_t i = 0; i < pages; ++i) {
        if (i > 0) {
            pdf.newPage();
        }
        paint(painter, sheet_at(i), pdf.resolution());
    }
    painter.end();
    return buffer.data();
}

}  // namespace

Settings settings_of(PrintSettings& print) {
    return {
        {"page", phrase("Page"), NumberPairField{{&print.page, 40, 5000}, 'x'}, "mm",
         phrase("The size of the paper")},
        {"margin", phrase("Margin"), NumberField{&print.margin, 0, 1000}, "mm",
         phrase("Blank paper all round")},
        {"line", phrase("Line"), NumberField{&print.line, 0, 100}, "mm",
         phrase("The printed thickness of the walls; 0 draws them to scale")},
        {"solution", phrase("Solution"), SwitchField{&print.solution}, "",
         phrase("Show the way from start to goal")},
        {"setting-out", phrase("Setting-out plan"), SwitchField{&print.setting_out}, "",
         phrase("Print at a round scale, with a numbered grid and a scale bar")},
    };
}

QByteArray print_svg(const Maze& maze, const PrintSettings& print) {
    return svg_of(compose(maze, print, QString::fromStdString(maze.name), true));
}

QByteArray print_png(const Maze& maze, const PrintSettings& print) {
    return rastered(compose(maze, print, QString::fromStdString(maze.name)));
}

QByteArray print_pdf(const std::vector<Maze>& mazes, const PrintSettings& print) {
    const bool is_book = mazes.size() > 1;
    const QString name = QString::fromStdString(mazes.front().name);
    return pdf_of(name, print.page, is_book ? 2 * mazes.size() : 1, [&](std::size_t page) {
        const std::size_t number = page % mazes.size();
        PrintSettings settings = print;
        settings.solution = is_book ? page >= mazes.size() : print.solution;
        return compose(mazes[number], settings,
                       is_book
                           ? QString(settings.solution ? "Solution %1" : "Maze %1").arg(number + 1)
                           : name);
    });
}

QByteArray print_park(const World& world, const PrintSettings& print, bool close_up,
                      const QString& title, const QString& extension) {
    Sheet sheet = compose(world, print, close_up, title);
    if (extension == "pdf") {
        return pdf_of(title, print.page, 1, [&](std::size_t) { return sheet; });
    }
    return extension == "svg" ? svg_of(sheet) : rastered(sheet);
}

}  // namespace wend
