#pragma once

#include "wend/files/bytes.h"
#include "wend/project/maze.h"
#include "wend/project/theme.h"

#include "command.h"

namespace wend {

/// A maze as the command line describes it, for `maze`, `add` and `set` alike.
class MazeArguments {
public:
    /// Adds the flags of one kind of maze to `command`. They write into this object.
    MazeArguments(const Command& command, const AnyDesign& kind, Purpose purpose);
    MazeArguments(const MazeArguments&) = delete;
    MazeArguments& operator=(const MazeArguments&) = delete;
    ~MazeArguments() = default;

    /// Adds the flags for where it stands.
    void add_placement_options();

    /// Throws a Failure if `output` or the trace cannot be written, or would replace one of the
    /// pictures that are read.
    void check_destinations(const QString& output) const;

    /// Reads the pictures that were named, and lays the maze out. One that `must_stand` in a
    /// landscape is refused if it is too large.
    [[nodiscard]] Maze fulfil(bool must_stand);

    /// Applies the options that were given. Any option of the recipe makes a new layout.
    [[nodiscard]] Maze applied_to(Maze maze, const Theme& theme);

    /// What the user should know of how those pictures were read.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

    /// Returns the picture that `--trace` asks for, if that was given.
    [[nodiscard]] std::vector<FileContents> side_files(const Maze& maze) const;

private:
    [[nodiscard]] Maze with_shape(Maze maze);
    [[nodiscard]] Maze with_look(Maze maze);
    [[nodiscard]] Maze traced(Maze maze);
    [[nodiscard]] Maze generated_again(Maze maze);
    [[nodiscard]] Maze traced_again(Maze maze);
    [[nodiscard]] SketchRecipe with_choices(SketchRecipe recipe) const;

    Command command_;
    Purpose purpose_;
    Maze maze_;
    glm::vec2 start_{0.0F};
    glm::vec2 goal_{0.0F};
    float width_ = 0.0F;
    QString picture_;
    QString wall_texture_;
    QString floor_texture_;
    bool follows_theme_ = false;
    QString mask_;
    QString text_;
    QString trace_;
    Polyline kept_;
    Polyline dropped_;
    std::vector<std::string> notes_;
};

}  // namespace wend
