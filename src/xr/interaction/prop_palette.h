#pragma once

#include "wend/scene/props.h"

#include "interaction/wrist_panel.h"

namespace wend {

/// A tray of small models above the left wrist, with two commands below them.
class PropPalette {
public:
    static constexpr int columns = 6;
    static constexpr float cell = 0.06F;  ///< Metres in the room. The commands take the lowest row.

    enum class Command : std::uint8_t { remove, done };

    struct Pointing {
        glm::ivec2 place;  ///< Its column and its row.
        float distance;
        std::variant<Command, PropSource> choice;
    };

    /// It offers the built-in models, and the artist's own that the project has.
    explicit PropPalette(const World& world);

    void place(const Pose& wrist, const Pose& head) { panel_.place(wrist, head); }
    [[nodiscard]] std::optional<Pointing> pointed_at(const Pose& hand) const;

    /// While a prop is carried, the line above says what the controls do to it.
    void show(std::vector<Part>& gizmos, const glm::mat4& landscape_from_room,
              const std::optional<Pointing>& lit, bool is_carrying) const;

    /// Returns a plain likeness of a model, at the model's own size.
    [[nodiscard]] std::shared_ptr<const Mesh> miniature_for(const PropSource& source) const;

private:
    struct Entry {
        PropSource source;
        std::shared_ptr<const Mesh> miniature;
    };

    std::vector<Entry> entries_;
    WristPanel panel_;
    std::array<std::shared_ptr<const Mesh>, 2> tiles_;  ///< Plain and lit.
    std::array<std::array<std::shared_ptr<const Mesh>, 2>, 2> commands_;
    std::array<std::shared_ptr<const Mesh>, 2> hints_;
};

}  // namespace wend
