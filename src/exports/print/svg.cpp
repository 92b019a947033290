#include <QXmlStreamWriter>
#include <cmath>

#include <fmt/format.h>

#include "wend/files/lettering.h"
#include "wend/files/pictures.h"
#include "wend/files/qt_shapes.h"

#include "print/sheet.h"

namespace wend {
namespace {

template <typename... Args>
void attribute(QXmlStreamWriter& svg, const char* name, fmt::format_string<Args...> value,
               Args&&... args) {
    svg.writeAttribute(name,
                       QString::fromStdString(fmt::format(value, std::forward<Args>(args)...)));
}

/// Returns the index of the last point of the arc that begins at `first`. An arc lies on one circle
/// about the origin, and covers less than a quarter of it.
std::size_t end_of_arc(const Polyline& line, std::size_t first) {
    constexpr float tolerance = 0.008F;  // Metres.
    const float radius = glm::length(line[first]);
    std::size_t last = first;
    for (; last + 1 < line.size(); ++last) {
        const glm::vec2 next = line[last + 1];
        const bool same_way = cross(line[last], next) * cross(line[first], line[first + 1]) > 0.0F;
        if (std::abs(glm::length(next) - radius) > tolerance || !same_way ||
            glm::dot(next, line[first]) < 0.0F ||
            radius - glm::length((line[last] + next) / 2.0F) > 2.0F * tolerance) {
            break;
        }
    }
    return last;
}

std::string path_data(const Shape& shape, bool circular) {
    std::string data;
    const auto out = std::back_inserter(data);
    for (const Polyline& line : shape.lines) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            const std::size_t last = circular && i > 0 ? end_of_arc(line, i - 1) : i;
            if (last > i) {
                fmt::format_to(out, "A{0:.3f} {0:.3f} 0 0 {1:d} ", glm::length(line[last]),
                               cross(line[i - 1], line[i]) > 0.0F);
                i = last;
            } else {
                data += i == 0 ? 'M' : 'L';
            }
            fmt::format_to(out, "{:.3f} {:.3f}", line[i].x, line[i].y);
        }
        data += shape.pen == 0.0F ? "Z" : "";
    }
    return data;
}

void write_shape(QXmlStreamWriter& svg, const Shape& shape, bool circular) {
    svg.writeEmptyElement("path");
    if (shape.pen == 0.0F) {
        svg.writeAttribute("fill", QColor(shape.colour).name());
        svg.writeAttribute("fill-rule", "evenodd");
    } else {
        svg.writeAttribute("fill", "none");
        svg.writeAttribute("stroke", QColor(shape.colour).name());
        attribute(svg, "stroke-width", "{:.4g}", shape.pen);
        svg.writeAttribute("stroke-linecap", "round");
        svg.writeAttribute("stroke-linejoin", "round");
    }
    if (shape.dotted) {
        attribute(svg, "stroke-dasharray", "{:.4g} {:.4g}", 0.01F * shape.pen, 1.6F * shape.pen);
    }
    attribute(svg, "d", "{}", path_data(shape, circular));
}

void write_label_as_text(QXmlStreamWriter& svg, const Label& label) {
    svg.writeStartElement("text");
    attribute(svg, "x", "{}", label.at.x);
    attribute(svg, "y", "{}", label.at.y + baseline_of(label).y() * label.size / type_size);
    attribute(svg, "font-size", "{}", label.size);
    svg.writeAttribute("font-family", "sans-serif");
    svg.writeAttribute("text-anchor", "middle");
    svg.writeAttribute("fill", QColor(label.colour).name());
    svg.writeCharacters(label.text);
    svg.writeEndElement();
}

/// Writes the letters as outlines, so that the file needs no font. If no installed font has one of
/// them, the label is written as text for the reader's own fonts to draw.
void write_label(QXmlStreamWriter& svg, const Label& label) {
    if (!missing_letters(label.text, label_font()).isEmpty()) {
        write_label_as_text(svg, label);
        return;
    }
    QPainterPath letters;
    letters.addText(baseline_of(label), label_font(), label.text);
    Shape shape{.colour = label.colour};
    for (const QPolygonF& polygon : letters.toSubpathPolygons()) {
        Polyline& ring = shape.lines.emplace_back();
        for (const QPointF point : polygon) {
            ring.push_back(label.at + vec_of(point) * (label.size / type_size));
        }
    }
    write_shape(svg, shape, false);
    svg.writeAttribute("aria-label", label.text);
}

void write_layer(QXmlStreamWriter& svg, const Sheet& sheet, const SheetLayer& layer) {
    svg.writeStartElement("g");
    svg.writeAttribute("id", layer.name);
    svg.writeAttribute("inkscape:label", layer.name);
    svg.writeAttribute("inkscape:groupmode", "layer");
    if (!layer.shown) {
        svg.writeAttribute("style", "display:none");
    }
    if (layer.in_metres) {
        attribute(svg, "transform", "translate({} {}) scale({})", sheet.origin.x, sheet.origin.y,
                  sheet.scale);
    }
    if (!layer.picture.isNull()) {
        svg.writeEmptyElement("image");
        attribute(svg, "x", "{}", sheet.area.low.x);
        attribute(svg, "y", "{}", sheet.area.low.y);
        attribute(svg, "width", "{}", sheet.area.size().x);
        attribute(svg, "height", "{}", sheet.area.size().y);
        if (layer.picture.isGrayscale()) {
            svg.writeAttribute("style", "image-rendering:pixelated");
        }
        svg.writeAttribute("preserveAspectRatio", "none");
        attribute(svg, "href", "data:image/png;base64,{}",
                  png_of(layer.picture).toBase64().toStdString());
    }
    for (const Shape& shape : layer.shapes) {
        write_shape(svg, shape, sheet.circular && layer.in_metres);
    }
    for (const Label& label : layer.labels) {
        write_label(svg, label);
    }
    svg.writeEndElement();
}

}  // namespace

QByteArray svg_of(const Sheet& sheet) {
    QByteArray bytes;
    QXmlStreamWriter svg(&bytes);
    svg.setAutoFormatting(true);
    svg.writeStartDocument();
    svg.writeStartElement("svg");
    svg.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
    svg.writeAttribute("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
    attribute(svg, "width", "{}mm", sheet.page.x);
    attribute(svg, "height", "{}mm", sheet.page.y);
    attribute(svg, "viewBox", "0 0 {} {}", sheet.page.x, sheet.page.y);
    svg.writeTextElement("title", sheet.title);
    svg.writeTextElement(
        "desc",
        QStringLiteral("Scale 1:%1. %2").arg(1000.0F / sheet.scale, 0, 'g', 5).arg(sheet.frame));
    for (const SheetLayer& layer : sheet.layers) {
        write_layer(svg, sheet, layer);
    }
    svg.writeEndDocument();
    return bytes;
}

}  // namespace wend
