#pragma once

#include "wend/files/bytes.h"
#include "wend/project/maze.h"

#include "command.h"

namespace wend {

struct KindHelp {
    const char* summary;
    const char* example;
};

/// In the order of `maze_kind_names`.
inline constexpr std::array<KindHelp, 4> kind_helps{{
    {"Square cells", "grid --cells 20x15 --algorithm wilson"},
    {"Rings round a hub", "circular --radius 25 --entrances 4"},
    {"Crooked paths with no grid", "freestyle --area 60x40"},
    {"Traced from a picture", "sketch photo.jpg"},
}};

/// A maze as the command line describes it, for `maze` and `add` alike.
class MazeArguments {
public:
    /// Adds the flags of one kind of maze to `command`. They write into this object.
    MazeArguments(const Command& command, std::size_t kind);
    MazeArguments(const MazeArguments&) = delete;
    MazeArguments& operator=(const MazeArguments&) = delete;
    ~MazeArguments() = default;

    [[nodiscard]] Settings placement_settings() { return placement_settings_of(maze_); }

    /// Throws a Failure if `output` or the trace cannot be written, or would replace a file that
    /// the order names.
    void check_destinations(const QString& output) const;

    /// Reads the pictures that were named, and lays the maze out. One that `must_stand` in a
    /// landscape is refused if it is too large.
    [[nodiscard]] Maze fulfil(bool must_stand);

    /// What the user should know of how those pictures were read.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

    /// The picture that `--trace` asks for, if it does.
    [[nodiscard]] std::vector<FileContents> side_files(const Maze& maze) const;

private:
    [[nodiscard]] Maze with_shape(Maze maze);
    [[nodiscard]] Maze traced(Maze maze);

    Command command_;
    Maze maze_;
    glm::vec2 start_{0.0F};
    glm::vec2 goal_{0.0F};
    float width_ = 0.0F;
    QString picture_;
    QString mask_;
    QString text_;
    QString trace_;
    std::vector<std::string> notes_;
};

}  // namespace wend
