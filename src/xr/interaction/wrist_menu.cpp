#include "interaction/wrist_menu.h"

#include <array>
#include <cmath>
#include <string>

#include <glm/gtc/matrix_transform.hpp>

#include "wend/base/phrase.h"

#include "interaction/labels.h"

namespace wend {
namespace {

/// These are in the order of `Item`.
constexpr std::array titles{to_translate("Props"),    to_translate("Undo"),
                            to_translate("Solution"), to_translate("Entrance"),
                            to_translate("Model"),    to_translate("Glide"),
                            to_translate("Leave")};

/// This is a capital's height in metres, and the unit of the two below.
constexpr float letter = 0.019F;

constexpr float row_width = 10.0F;
constexpr float row_pitch = 2.15F;

}  // namespace

WristMenu::WristMenu(bool is_test) {
    for (int index = static_cast<int>(Item::leave); index >= 0; --index) {
        const auto item = static_cast<Item>(index);
        if (!is_test || item >= Item::glide) {
            const std::string title(translated(titles.at(index)));
            rows_.push_back(
                {item, label_mesh(title, false, row_width), label_mesh(title, true, row_width)});
        }
    }
}

std::optional<WristMenu::Pointing> WristMenu::pointed_at(const Pose& hand) const {
    const std::optional<WristPanel::Hit> hit = panel_.hit_by(hand);
    const glm::vec2 at = hit ? hit->at / letter : glm::vec2(-1.0F);
    const float row = std::floor(at.y / row_pitch);
    if (std::abs(at.x) < row_width / 2.0F && row >= 0.0F &&
        row < static_cast<float>(rows_.size())) {
        return Pointing{rows_[static_cast<std::size_t>(row)].item, hit->distance};
    }
    return std::nullopt;
}

void WristMenu::show(std::vector<Part>& gizmos, const glm::mat4& landscape_from_room,
                     std::optional<Item> lit) const {
    glm::mat4 transform =
        glm::translate(glm::scale(landscape_from_room * panel_.pose.matrix(), glm::vec3(letter)),
                       {0.0F, row_pitch / 2.0F, 0.0F});
    for (const Row& row : rows_) {
        gizmos.push_back({row.item == lit ? row.lit : row.plain, transform, MaterialId::guide});
        transform = glm::translate(transform, {0.0F, row_pitch, 0.0F});
    }
}

}  // namespace wend
