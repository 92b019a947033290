#pragma once

#include <QFont>
#include <QImage>
#include <QString>

#include "wend/exports/print.h"
#include "wend/footprint/footbridge.h"

namespace wend {

inline constexpr QRgb black = qRgb(0, 0, 0);
inline constexpr QRgb white = qRgb(255, 255, 255);
inline constexpr QRgb route_red = qRgb(170, 20, 30);

/// This many millimetres are left round the area, for the marks outside the entrances or a grid's
/// numbers.
inline constexpr float edge_room = 7.0F;

struct Shape {
    std::vector<Polyline> lines;
    QRgb colour = qRgb(0, 0, 0);
    float pen = 0.0F;  ///< This is the lines' width. If it is 0, they are rings to be filled.
    bool dotted = false;
};

struct Label {
    QString text;
    glm::vec2 at;  ///< The middle of the text.
    float size;    ///< The height of the type.
    QRgb colour = qRgb(0, 0, 0);
};

struct SheetLayer {
    QString name;

    /// If true, it is in metres from the sheet's origin, and otherwise in millimetres on the page.
    bool in_metres = false;

    bool shown = true;
    std::vector<Shape> shapes;
    std::vector<Label> labels;
    QImage picture;  ///< Stretched over the sheet's area.
};

/// One printed page, whichever format it goes to.
struct Sheet {
    QString title;
    QString frame;  ///< A sentence that says where its metres are measured from.
    glm::vec2 page;
    Bounds area;       ///< In metres.
    glm::vec2 origin;  ///< Where on the page the maze's centre lies, or the map's corner.
    float scale;       ///< Millimetres a metre.
    bool circular;     ///< Whether its curves are circles about that centre.
    std::vector<SheetLayer> layers;

    /// Returns the millimetres on the page at which a point in metres is drawn.
    [[nodiscard]] glm::vec2 on_page(glm::vec2 point) const { return origin + point * scale; }
};

/// Sets the scale and the origin, so that the area fills the page.
void place(Sheet& sheet, const PrintSettings& print);

/// `key` is a legend, which is printed after the scale or the instruction.
[[nodiscard]] SheetLayer captions_of(const Sheet& sheet, const PrintSettings& print,
                                     const QString& key = {});

/// Draws each footbridge in grey, with its railings and its steps.
[[nodiscard]] std::vector<Shape> shapes_of(const Footbridges& bridges, const Placement& placement);

/// Draws a grid whose lines are numbered in metres from `zero`, and a scale bar.
[[nodiscard]] SheetLayer setting_out_of(const Sheet& sheet, const PrintSettings& print,
                                        glm::vec2 zero);

[[nodiscard]] QByteArray svg_of(const Sheet& sheet);

[[nodiscard]] Sheet compose(const World& world, PrintSettings print, bool close_up,
                            const QString& title);

/// `all_layers` adds those that are not shown, for formats that can hide them.
[[nodiscard]] Sheet compose(const Maze& maze, const PrintSettings& print, const QString& title,
                            bool all_layers = false);

/// Labels are set at this size and scaled, since fonts come only in whole pixels.
inline constexpr int type_size = 100;

/// These give the font at `type_size`, and the offset from a label's middle to the start of its
/// baseline.
[[nodiscard]] QFont label_font();
[[nodiscard]] QPointF baseline_of(const Label& label);

}  // namespace wend
