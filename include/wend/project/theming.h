#pragma once

#include "wend/project/project.h"

namespace wend {

/// Gives the project another look, and keeps its layout. The artist's own textures stay, and so
/// does each setting of the weather or of a maze, and each rule for props, that they have changed
/// from the old theme's.
[[nodiscard]] Project with_theme(Project project, Theme theme);

/// Whether it is one of the theme's rules, which the artist has not changed.
[[nodiscard]] bool is_from_theme(const Prop& prop, const Theme& theme);

/// Drops the style, height and ruin that the maze has set for itself.
[[nodiscard]] Maze following(Maze maze, const Theme& theme);

/// Returns the present look of the project as a theme. Its walls are those of `maze`, which may be
/// null.
[[nodiscard]] Theme theme_of(const Project& project, const Maze* maze, std::string name);

/// Returns the finishes of the theme, with the artist's own over them.
[[nodiscard]] Finishes finishes_of(const Project& project);

/// What an artist's texture is put on.
struct TextureTarget {
    enum class Kind : std::uint8_t { walls, floor, material };

    Kind kind;
    ObjectId maze = landscape_id;
    MaterialId material{};
};

/// With no texture, the artist's own is taken off. It does nothing if the maze has gone.
[[nodiscard]] Project with_texture(Project project, const TextureTarget& target,
                                   std::optional<TextureSet> texture);

/// Returns what the walls of a style are made of. The first is the material of their faces.
[[nodiscard]] std::vector<MaterialId> materials_of(WallStyle style);

}  // namespace wend
