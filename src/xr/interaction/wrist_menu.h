#pragma once

#include <cstdint>
#include <vector>

#include "wend/scene/scene.h"

#include "interaction/hands.h"
#include "interaction/wrist_panel.h"

namespace wend {

/// A column of commands above the left wrist, which the right hand points at. It is all in the
/// room's metres.
class WristMenu {
public:
    enum class Item : std::uint8_t { props, undo, solution, entrance, model, glide, leave };

    struct Pointing {
        Item item;
        float distance;
    };

    /// In a test, the menu has only the commands that a walker needs.
    explicit WristMenu(bool is_test);

    /// Turns it to face `head`.
    void place(const Pose& wrist, const Pose& head) { panel_.place(wrist, head); }

    [[nodiscard]] std::optional<Pointing> pointed_at(const Pose& hand) const;

    void show(std::vector<Part>& gizmos, const glm::mat4& landscape_from_room,
              std::optional<Item> lit) const;

private:
    struct Row {
        Item item;
        std::shared_ptr<const Mesh> plain;
        std::shared_ptr<const Mesh> lit;
    };

    std::vector<Row> rows_;  ///< These run from the bottom up.
    WristPanel panel_;
};

}  // namespace wend
