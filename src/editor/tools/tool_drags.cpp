// The tools that change a maze's walls, or what its next layout must keep.

#include <algorithm>

#include "wend/maze/retouch.h"
#include "wend/project/maze_edits.h"

#include "tools/drags.h"

namespace wend {
namespace {

/// Draws the stroke of Edit, Pen, Eraser, Line or Rectangle.
class StrokeDrag : public MazeDrag {
public:
    StrokeDrag(EditorContext& context, glm::vec2 press)
        : MazeDrag(context), tool_(context.view_state().tool), press_(in_pitches(press)) {
        stroke_ = {.paint = context.view_state().paint, .points = {press_}};
        const auto world = context.builder.staged().world;
        const Site* const site = world ? world->find(maze().id) : nullptr;
        // The survey that is built already saves making one for each move of the pointer.
        if (site && !maze().is_generated() && same_walls(site->maze, maze())) {
            pinned_ = with_ends_pinned(maze(), *site->survey);
        }
        if (tool_ == Tool::edit) {
            stroke_ = click_at(maze(), site ? site->footprint.get() : nullptr, press_);
        } else if (is_freehand()) {
            stroke_.paint = tool_ == Tool::pen ? Paint::wall : Paint::road;
            stroke_.shape = tool_ == Tool::pen ? Stroke::Shape::freehand : Stroke::Shape::doorway;
        }
        if (is_freehand()) {
            show();
        }
    }

    void update(glm::vec2 point) override {
        const glm::vec2 here = in_pitches(point);
        if (is_freehand()) {
            trace_.push_back(here);
            stroke_.points = trace_;
        } else if (tool_ == Tool::line) {
            stroke_ = {stroke_.paint, Stroke::Shape::ruled, {press_, here}};
        } else {
            // A rectangle of wall is four walls, and one of corridor a room.
            const Ring corners = bounds_of(Polyline{press_, here}).corners();
            stroke_ = stroke_.paint == Paint::wall
                          ? Stroke{Paint::wall, Stroke::Shape::ruled, closed(corners)}
                          : Stroke{Paint::road, Stroke::Shape::area, corners};
        }
        show();
    }

    void finish() override {
        if (is_freehand() || stroke_.points.size() > 1) {
            context().document.edit(stroke_.paint == Paint::wall
                                        ? EditorContext::tr("Draw wall")
                                        : EditorContext::tr("Draw corridor"),
                                    painted(pinned_, stroke_));
        }
    }

    [[nodiscard]] Trail trail() const override {
        if (stroke_.shape == Stroke::Shape::area) {
            return {on_map(closed(stroke_.points))};
        }
        if (maze().has_cells()) {
            return {tool_ == Tool::edit ? Polyline{} : on_map(stroke_.points)};
        }
        return {on_map(stroke_.points), width_of(stroke_, maze().walls, pitch_of(maze())),
                stroke_.paint};
    }

private:
    [[nodiscard]] bool is_freehand() const {
        return tool_ != Tool::line && tool_ != Tool::rectangle;
    }
    void show() { context().document.preview(painted(pinned_, stroke_)); }

    Tool tool_;
    glm::vec2 press_;
    Polyline trace_{press_};
    Stroke stroke_;
    Maze pinned_ = maze();
};

class RestyleDrag : public MazeDrag {
public:
    RestyleDrag(EditorContext& context, glm::vec2 press)
        : MazeDrag(context), brush_(context.view_state().coat_brush) {
        paint_to(press);
    }

    void update(glm::vec2 point) override { paint_to(point); }

    void finish() override { context().document.edit(EditorContext::tr("Restyle"), restyled()); }

private:
    [[nodiscard]] Maze restyled() const {
        Maze changed = maze();
        const float pitch = pitch_of(changed);
        changed.coats.push_back(
            brush_.coat_along(simplified(line_, 0.05F * brush_.radius / pitch), pitch));
        return changed;
    }

    void paint_to(glm::vec2 point) {
        line_.push_back(in_pitches(point));
        context().document.preview(restyled());
    }

    CoatBrush brush_;
    Polyline line_;
};

/// A click on the selected maze, which takes no notice of where the pointer goes afterwards.
class MazeClick : public MazeDrag {
public:
    MazeClick(EditorContext& context, glm::vec2 press)
        : MazeDrag(context), press_(in_pitches(press)) {}

    void update(glm::vec2 /*point*/) override {}

protected:
    /// Returns where the click was, in pitches from the maze's centre.
    [[nodiscard]] glm::vec2 press() const { return press_; }

    /// A click that misses deserves no dialog, so its failure goes to the status bar.
    void submit(const QString& label, std::function<Maze(Maze, const std::stop_token&)> change) {
        context().slow_edits.submit({.label = label,
                                     .change = changing(maze().id, std::move(change)),
                                     .on_failure = [&context = context()](const Failure& failure) {
                                         emit context.remarked(failure.what());
                                     }});
    }

private:
    glm::vec2 press_;
};

/// A click keeps or drops a piece of a sketch's ink.
class InkClick : public MazeClick {
public:
    using MazeClick::MazeClick;

    void finish() override {
        // An earlier click may still change the maze's frame, but not the picture's.
        const glm::vec2 at = maze().tracing()->layout.trace->from_picture.inverse()(press());
        submit(EditorContext::tr("Keep or drop ink"), [at](Maze maze, const std::stop_token&) {
            const glm::vec2 point = maze.tracing()->layout.trace->from_picture(at);
            return with_ink_toggled(std::move(maze), point);
        });
    }
};

/// A click adds a crossing, or takes one away.
class CrossingClick : public MazeClick {
public:
    using MazeClick::MazeClick;

    void finish() override {
        if (bounds_of(maze()).contains(press() * pitch_of(maze()))) {
            submit(EditorContext::tr("Add or remove a crossing"),
                   [at = press()](Maze maze, const std::stop_token&) {
                       return with_crossing_toggled(std::move(maze), at);
                   });
        }
    }
};

/// A drag adds a lock, and a click takes one away.
class LockDrag : public MazeDrag {
public:
    LockDrag(EditorContext& context, glm::vec2 press)
        : MazeDrag(context), press_(in_pitches(press)), changed_(maze()) {
        std::erase_if(changed_.keep.locks,
                      [&](const Bounds& lock) { return lock.contains(press_); });
    }

    void update(glm::vec2 point) override {
        Bounds lock = bounds_of(Polyline{press_, in_pitches(point)});
        if (const GridLayout* const grid = maze().block_layout()) {
            const glm::vec2 half = glm::vec2(grid->cells()) / 2.0F;
            lock = {glm::clamp(glm::floor(lock.low + half) - half, -half, half),
                    glm::clamp(glm::ceil(lock.high + half) - half, -half, half)};
        }
        changed_ = maze();
        if (lock.size().x > 0.0F && lock.size().y > 0.0F) {
            changed_.keep.locks.push_back(lock);
        }
        context().document.preview(changed_);
    }

    void finish() override {
        const bool added = changed_.keep.locks.size() > maze().keep.locks.size();
        context().document.edit(added ? EditorContext::tr("Lock") : EditorContext::tr("Unlock"),
                                changed_);
    }

private:
    glm::vec2 press_;
    Maze changed_;
};

/// A drag that begins at the end of the drawn solution carries it on.
class RouteDrag : public MazeDrag {
public:
    RouteDrag(EditorContext& context, glm::vec2 press)
        : MazeDrag(context), line_(maze().keep.solution) {
        if (line_.empty() || glm::distance(line_.back(), in_pitches(press)) > 1.0F) {
            line_.clear();
        }
        line_.push_back(in_pitches(press));
    }

    void update(glm::vec2 point) override { line_.push_back(in_pitches(point)); }

    void finish() override {
        if (length_of(line_) >= 1.0F) {
            context().document.edit(EditorContext::tr("Draw the solution"),
                                    with_solution(maze(), simplified(line_, 0.03F)));
        }
    }

    [[nodiscard]] Trail trail() const override { return {on_map(line_)}; }

private:
    Polyline line_;
};

/// Returns the mask at the resolution that the Shape tool paints.
Mask paintable_mask_of(const Maze& maze) {
    const float cells_a_pitch = maze.block_layout() != nullptr ? 1.0F : 4.0F;
    const glm::vec2 cells =
        glm::round(mask_bounds_of(maze).size() / maze.walls.pitch() * cells_a_pitch);
    const glm::ivec2 size = glm::clamp(glm::ivec2(cells), 1, max_grid_cells);
    return mask_of(maze)->empty() ? Mask(size) : fitted(*mask_of(maze), size);
}

/// Paints the mask in or out, whichever the first cell was not.
class ShapeDrag : public MazeDrag {
public:
    ShapeDrag(EditorContext& context, glm::vec2 press, float reach)
        : MazeDrag(context),
          mask_(paintable_mask_of(maze())),
          bounds_(mask_bounds_of(maze())),
          last_(in_cells(press)) {
        value_ = mask_.value_or(glm::floor(last_), 0) != 0 ? 0 : 1;
        const float cells_a_metre = static_cast<float>(mask_.width()) / bounds_.size().x;
        radius_ = std::max(1.5F * reach, (maze().has_cells() ? 0.75F : 1.5F) * pitch_of(maze())) *
                  cells_a_metre;
        paint_to(last_);
    }

    void update(glm::vec2 point) override { paint_to(in_cells(point)); }
    void finish() override {
        context().document.edit(EditorContext::tr("Paint the shape"), shaped());
    }

private:
    [[nodiscard]] glm::vec2 in_cells(glm::vec2 point) const {
        return (maze().placement.to_local(point) - bounds_.low) / bounds_.size() *
               glm::vec2(mask_.size());
    }

    [[nodiscard]] Maze shaped() const {
        const bool blank = std::ranges::count(mask_.values(), 1) == 0;
        return with_mask(maze(), blank ? Mask() : mask_, false);
    }

    void paint_to(glm::vec2 to) {
        const Bounds swept = bounds_of(Polyline{last_, to}).grown(radius_ + 1.0F);
        for_each_place(
            glm::max(glm::ivec2(swept.low), 0), glm::min(glm::ivec2(swept.high), mask_.size()),
            [&](glm::ivec2 cell) {
                const glm::vec2 centre = glm::vec2(cell) + 0.5F;
                if (glm::distance(centre, nearest_on_segment(centre, last_, to)) <= radius_) {
                    mask_[cell] = value_;
                }
            });
        last_ = to;
        context().document.preview(shaped());
    }

    Mask mask_;
    Bounds bounds_;
    glm::vec2 last_;
    float radius_ = 0.0F;
    std::uint8_t value_ = 1;
};

}  // namespace

Bounds mask_bounds_of(const Maze& maze) {
    const glm::vec2 size = planned_size_of(maze);
    return {-size / 2.0F, size / 2.0F};
}

std::unique_ptr<Drag> begin_tool_drag(EditorContext& context, glm::vec2 point, float reach) {
    switch (context.view_state().tool) {
    case Tool::ink:
        return std::make_unique<InkClick>(context, point);
    case Tool::crossing:
        return std::make_unique<CrossingClick>(context, point);
    case Tool::restyle:
        return std::make_unique<RestyleDrag>(context, point);
    case Tool::lock:
        return std::make_unique<LockDrag>(context, point);
    case Tool::route:
        return std::make_unique<RouteDrag>(context, point);
    case Tool::shape:
        return std::make_unique<ShapeDrag>(context, point, reach);
    default:
        return std::make_unique<StrokeDrag>(context, point);
    }
}

}  // namespace wend
