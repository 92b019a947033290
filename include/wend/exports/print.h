#pragma once

#include <QByteArray>

#include "wend/world/world.h"

// Printing needs a QGuiApplication, for its fonts.

namespace wend {

struct PrintSettings {
    glm::vec2 page{210.0F, 297.0F};  ///< Millimetres.
    float margin = 15.0F;
    float line = 0.0F;  ///< The printed thickness of the walls. 0 draws them to scale.
    bool solution = false;
    bool setting_out = false;  ///< At a round scale, with a numbered grid and a scale bar.
};

struct Paper {
    std::string_view name;
    glm::vec2 size;
};
inline constexpr std::array<Paper, 3> papers{
    {{"a4", {210.0F, 297.0F}}, {"a3", {297.0F, 420.0F}}, {"letter", {215.9F, 279.4F}}}};

[[nodiscard]] Settings settings_of(PrintSettings& print);

/// The SVG has layers for the walls, the centre lines and the solution, with coordinates in metres.
[[nodiscard]] QByteArray print_svg(const Maze& maze, const PrintSettings& print);

/// Draws the page at 300 dots an inch.
[[nodiscard]] QByteArray print_png(const Maze& maze, const PrintSettings& print);

/// One maze is one page. Several are a puzzle book: a maze a page, and the solutions at the back.
[[nodiscard]] QByteArray print_pdf(const std::vector<Maze>& mazes, const PrintSettings& print);

/// The whole park at a round scale, as a "pdf", an "svg" or a "png". `close_up` leaves out the
/// country where nothing is built.
[[nodiscard]] QByteArray print_park(const World& world, const PrintSettings& print, bool close_up,
                                    const QString& title, const QString& extension);

}  // namespace wend
