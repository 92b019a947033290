#include "print/sheet.h"

#include <QFontMetricsF>
#include <algorithm>
#include <cmath>

#include "wend/base/failure.h"

namespace wend {
namespace {

// These are in millimetres.
constexpr float header_room = 10.0F;
constexpr float footer_room = 10.0F;

/// The least number not below `least` that is one of `leading` times a power of ten.
float round_up(float least, std::initializer_list<float> leading) {
    const float power = std::pow(10.0F, std::floor(std::log10(least)));
    const auto* const found =
        std::ranges::find_if(leading, [&](float digit) { return digit * power >= least; });
    return (found == leading.end() ? 10.0F : *found) * power;
}

/// Type that would run into the margins is set smaller.
void fit_between_margins(Label& label, const PrintSettings& print) {
    const auto width = static_cast<float>(-2.0 * baseline_of(label).x()) * label.size / type_size;
    label.size *= std::min((print.page.x - 2.0F * print.margin) / std::max(width, 1.0F), 1.0F);
}

}  // namespace

void place(Sheet& sheet, const PrintSettings& print) {
    const Bounds room =
        Bounds{{0.0F, header_room}, print.page - glm::vec2(0.0F, footer_room)}.grown(-print.margin -
                                                                                     edge_room);
    if (std::min(room.size().x, room.size().y) < 5.0F) {
        throw bad_input("A margin of {} mm leaves no room for the drawing on a page of {}x{} mm.",
                        print.margin, print.page.x, print.page.y);
    }
    const glm::vec2 fits = room.size() / sheet.area.size();
    sheet.scale = std::min(fits.x, fits.y);
    if (print.setting_out) {
        // The scale is rounded to one that is found on a scale rule.
        sheet.scale = 1000.0F / round_up(1000.0F / sheet.scale,
                                         {1.0F, 1.25F, 1.5F, 2.0F, 2.5F, 3.0F, 4.0F, 5.0F, 7.5F});
    }
    sheet.origin = room.centre() - sheet.area.centre() * sheet.scale;
}

SheetLayer setting_out_of(const Sheet& sheet, const PrintSettings& print, glm::vec2 zero) {
    SheetLayer layer{.name = "setting-out"};
    const float step = round_up(10.0F / sheet.scale, {1.0F, 2.0F, 5.0F});
    const glm::vec2 corner = sheet.on_page(sheet.area.low);
    Shape grid{.colour = qRgb(130, 130, 130), .pen = 0.12F};
    for (const int axis : {0, 1}) {
        glm::vec2 across(0.0F);
        across[1 - axis] = 1.0F;
        const float skipped = sheet.area.low[axis] - zero[axis];
        for (auto line = static_cast<int>(std::ceil(skipped / step));
             static_cast<float>(line) * step <= skipped + sheet.area.size()[axis]; ++line) {
            const float metres = static_cast<float>(line) * step;
            const glm::vec2 from = corner + (1.0F - across) * (metres - skipped) * sheet.scale;
            grid.lines.push_back(
                {from - 2.0F * across, from + across * (sheet.area.size() * sheet.scale + 2.0F)});
            layer.labels.push_back({QString::number(metres), from - 5.0F * across, 2.6F});
        }
    }
    layer.shapes.push_back(std::move(grid));

    const int bar_steps = std::clamp(
        static_cast<int>((print.page.x - 2.0F * print.margin - 8.0F) / (step * sheet.scale)), 1, 4);
    const glm::vec2 bar(print.margin + 2.0F, print.page.y - print.margin - 6.0F);
    for (int i = 0; i <= bar_steps; ++i) {
        const float metres = static_cast<float>(i) * step;
        const glm::vec2 at = bar + glm::vec2(metres * sheet.scale, 0.0F);
        layer.labels.push_back({QString::number(metres) + (i == bar_steps ? " m" : ""),
                                at + glm::vec2(0.0F, 4.0F), 2.6F});
        if (i < bar_steps) {
            const Ring box = Bounds{at, at + glm::vec2(step * sheet.scale, 1.5F)}.corners();
            layer.shapes.push_back({{box}, i % 2 == 0 ? black : white});
            layer.shapes.push_back({{closed(box)}, black, 0.2F});
        }
    }
    return layer;
}

std::vector<Shape> shapes_of(const Footbridges& bridges, const Placement& placement) {
    Shape decks{.colour = qRgb(215, 215, 215)};
    Shape ink;
    for (const Footbridge& bridge : bridges.all()) {
        decks.lines.push_back(placement.to_map(bridge.outline()));
        for (const Ring& ring : bridge.symbol(bridge.half_width / 5.0F)) {
            ink.lines.push_back(placement.to_map(ring));
        }
    }
    return decks.lines.empty() ? std::vector<Shape>{} : std::vector{decks, ink};
}

SheetLayer captions_of(const Sheet& sheet, const PrintSettings& print, const QString& key) {
    const float middle = print.page.x / 2.0F;
    SheetLayer captions{.name = "captions",
                        .labels = {{sheet.title, {middle, print.margin + 2.5F}, 5.0F}}};
    if (print.setting_out) {
        captions.labels.push_back({QStringLiteral("Scale 1:%1. %2 × %3 m. North is up. %4")
                                       .arg(1000.0F / sheet.scale)
                                       .arg(sheet.area.size().x, 0, 'f', 1)
                                       .arg(sheet.area.size().y, 0, 'f', 1)
                                       .arg(key)
                                       .trimmed(),
                                   {middle, print.margin + 8.0F},
                                   3.0F});
    } else {
        captions.labels.push_back({("Find the way from S to G. " + key).trimmed(),
                                   {middle, print.page.y - print.margin - 2.0F},
                                   3.2F});
    }
    for (Label& label : captions.labels) {
        fit_between_margins(label, print);
    }
    return captions;
}

QFont label_font() {
    QFont font(QStringLiteral("DejaVu Sans"));
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(type_size);
    return font;
}

QPointF baseline_of(const Label& label) {
    const QFontMetricsF metrics(label_font());
    return {-metrics.horizontalAdvance(label.text) / 2.0, metrics.capHeight() / 2.0};
}

}  // namespace wend
