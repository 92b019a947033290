#pragma once

#include <memory>

#include "document/editor_context.h"

// What each tool does with the pointer, on the plan or in the 3D view. Points are on the map, in
// metres.

namespace wend {

/// A drag lasts from a press to its release. One that is destroyed unfinished leaves the project as
/// it was.
class Drag {
public:
    /// What to draw under the pointer meanwhile.
    struct Trail {
        Polyline line;
        float width = 0.0F;  ///< Metres. With 0 it is a guide line.
        Paint paint = Paint::road;
    };

    explicit Drag(EditorContext& context) : context_(context) {}
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;
    virtual ~Drag() { context_.document.end_preview(); }

    virtual void update(glm::vec2 point) = 0;
    virtual void finish() = 0;
    [[nodiscard]] virtual Trail trail() const { return {}; }

protected:
    [[nodiscard]] EditorContext& context() const { return context_; }

private:
    EditorContext& context_;
};

/// A drag on the selected maze.
class MazeDrag : public Drag {
protected:
    explicit MazeDrag(EditorContext& context)
        : Drag(context), maze_(*context.document.selected_maze()) {}

    /// Returns the maze as it was at the press.
    [[nodiscard]] const Maze& maze() const { return maze_; }

    [[nodiscard]] glm::vec2 in_pitches(glm::vec2 point) const {
        return maze_.placement.to_local(point) / pitch_of(maze_);
    }
    [[nodiscard]] Polyline on_map(const Polyline& pitches) const {
        return maze_.placement.to_map(scaled(pitches, pitch_of(maze_)));
    }

private:
    Maze maze_;
};

/// Shows what `change` makes of the project, given the pointer's path since the press.
class ProjectDrag : public Drag {
public:
    using Change = std::function<Project(Project, const Polyline&)>;

    ProjectDrag(EditorContext& context, QString label, glm::vec2 press, Change change);

    void update(glm::vec2 point) override;
    void finish() override;

protected:
    [[nodiscard]] const Polyline& path() const { return path_; }

private:
    QString label_;
    Change change_;
    Project before_;
    Polyline path_;
};

/// Shows only the line that it has drawn, and acts on that at the release.
class TracedDrag : public Drag {
public:
    using Act = std::function<void(const Polyline&)>;

    /// With `is_a_box`, the line is the rectangle from the press to the pointer.
    TracedDrag(EditorContext& context, glm::vec2 press, bool is_a_box, Act act)
        : Drag(context), is_a_box_(is_a_box), act_(std::move(act)), path_{press} {}

    void update(glm::vec2 point) override { path_.push_back(point); }
    void finish() override { act_(trail().line); }
    [[nodiscard]] Trail trail() const override {
        return {is_a_box_ && path_.size() > 1
                    ? closed(bounds_of(Polyline{path_.front(), path_.back()}).corners())
                    : path_};
    }

private:
    bool is_a_box_;
    Act act_;
    Polyline path_;
};

/// A handle's size in pixels, which is also how near the pointer must come to it.
inline constexpr float handle_reach = 10.0F;

/// The pointer may move this many pixels before a click becomes a drag.
inline constexpr double drag_threshold = 4.0;

inline constexpr Colour turning_colour{190, 120, 255};

/// The drag that the present tool begins at `point`, if any. A press on another object selects it,
/// and begins none unless the tool is Edit or Restyle. `reach` is how near a handle the pointer
/// must be.
[[nodiscard]] std::unique_ptr<Drag> begin_drag(EditorContext& context, glm::vec2 point,
                                               float reach);

// `begin_drag` chooses among these. Each returns null if the press is not one of its own.

/// Takes Select while Shift is held, or on one of several selected objects.
[[nodiscard]] std::unique_ptr<Drag> begin_group_drag(EditorContext& context, glm::vec2 point,
                                                     float reach);

/// Takes Select on an end or an entrance of the selected maze.
[[nodiscard]] std::unique_ptr<Drag> begin_mark_drag(EditorContext& context, glm::vec2 point,
                                                    float reach);

/// Takes Select on the selected maze, or on one of its handles.
[[nodiscard]] std::unique_ptr<Drag> begin_handle_drag(EditorContext& context, glm::vec2 point,
                                                      float reach);

/// Takes Brush, the tools that place pins, and Select on a pin.
[[nodiscard]] std::unique_ptr<Drag> begin_land_drag(EditorContext& context, glm::vec2 point,
                                                    float reach);

/// Takes Road, and Select on the selected road.
[[nodiscard]] std::unique_ptr<Drag> begin_road_drag(EditorContext& context, glm::vec2 point,
                                                    float reach);

/// Takes Props, and Select on a prop or on one of its handles.
[[nodiscard]] std::unique_ptr<Drag> begin_prop_drag(EditorContext& context, glm::vec2 point,
                                                    float reach);

/// Takes every other tool, all of which work on the selected maze.
[[nodiscard]] std::unique_ptr<Drag> begin_tool_drag(EditorContext& context, glm::vec2 point,
                                                    float reach);

/// Where the handles that turn and move a maze lie, in metres from its centre.
[[nodiscard]] glm::vec2 turning_handle_of(const Maze& maze, float reach);
[[nodiscard]] glm::vec2 moving_handle_of(const Maze& maze, float reach);

/// The ground that the next layout's mask covers, in metres from the maze's centre.
[[nodiscard]] Bounds mask_bounds_of(const Maze& maze);

/// Where the handles of a prop lie on the map.
struct PropHandles {
    glm::vec2 turning;
    glm::vec2 scaling;
};
[[nodiscard]] PropHandles handles_of(const PropLayout& layout, const PlacedProp& prop, float reach);

}  // namespace wend
