#pragma once

#include <QPainter>

#include "tools/drags.h"

namespace wend {

/// Draws what lies over the mazes on the plan. Marks keep their size in pixels at any zoom.
class Overlays {
public:
    Overlays(QPainter& painter, const QTransform& from_map, const QRect& viewport);

    void paint_ends(const Maze& maze, const Survey& survey);
    void paint_route(const Maze& maze, const Survey& survey);

    /// Draws a selected maze's outline, and what its next layout is to keep.
    void paint_selection(const Maze& maze, Tool tool);
    void paint_maze_handles(const Maze& maze, const Survey* survey);
    /// From far out it shows only every fifth or twenty-fifth line, and so on.
    void paint_grid(float metres);

    /// Bridges are edged in black, and tunnels dotted.
    void paint_road(const Roadway& way, bool selected);

    /// Draws the ends and waypoints of a road, joined by a guide line unless it `is_built`.
    void paint_stops(const Polyline& stops, bool is_built);

    void paint_problems(const std::vector<Problem>& problems, std::optional<glm::vec2> pointed_at);
    /// Each `number` has a colour of its own. A pause is a disc, the larger the longer it was.
    void paint_walk(const RecordedWalk& walk, std::size_t number);

    void paint_walker(const Body& body);
    void paint_trail(const Drag::Trail& trail, const Maze* maze);
    void paint_pins(const Project& project, const ObjectIds& selected);
    /// From far out, only those that are selected or were placed by hand are drawn.
    void paint_props(const PropLayout& layout, const ObjectIds& selected);
    void paint_prop_handles(const PropLayout& layout, const PlacedProp& prop);

    /// Draws the circle that a brush or a mountain covers. `radius` is in metres.
    void paint_reach(glm::vec2 centre, float radius);

    void paint_crosshair(QPointF pixel);

    /// Draws the scale bar, the metres between contours, and the north arrow.
    void paint_legend(float contour_interval);

private:
    [[nodiscard]] QPointF on_screen(const Maze& maze, glm::vec2 local) const;
    void paint_badge(QPointF at, const QColor& colour, const QString& letter);
    void paint_mask(const Maze& maze);

    QPainter& painter_;
    QTransform from_map_;
    QRect viewport_;
    float pixels_a_metre_;
};

}  // namespace wend
