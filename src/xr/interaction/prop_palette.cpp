#include "interaction/prop_palette.h"

#include <glm/ext/matrix_transform.hpp>

#include "wend/base/phrase.h"
#include "wend/scene/gizmos.h"

#include "interaction/labels.h"

namespace wend {
namespace {

constexpr float command_letter = 0.014F;  ///< Metres, for a capital.

}  // namespace

PropPalette::PropPalette(const World& world)
    : tiles_{std::make_shared<const Mesh>(lettering("", {}, {110, 122, 130}, 2.0F)),
             label_mesh("", true, 2.0F)},
      hints_{label_mesh(phrase("Trigger: choose, or pick one up"), false, 0.0F),
             label_mesh(phrase("Trigger: put down. Grip: copy. Stick: turn, scale"), false, 0.0F)} {
    const float width = 0.49F * columns * cell / command_letter;
    const std::array titles{phrase("Remove"), phrase("Done")};
    for (std::size_t i = 0; i < titles.size(); ++i) {
        commands_.at(i) = {label_mesh(titles.at(i), false, width),
                           label_mesh(titles.at(i), true, width)};
    }

    const auto add = [&](const PropSource& source, const PropModel& model) {
        entries_.push_back(
            {source, std::make_shared<const Mesh>(miniature_of(model, world.materials()))});
    };
    for (std::size_t i = 0; i < builtin_prop_names.size(); ++i) {
        add(static_cast<BuiltinProp>(i), builtin_prop({static_cast<BuiltinProp>(i)}));
    }
    for (const ImportedModel& own : imported_models_of(world.project)) {
        add(own, *own.model);
    }
}

std::optional<PropPalette::Pointing> PropPalette::pointed_at(const Pose& hand) const {
    const std::optional<WristPanel::Hit> hit = panel_.hit_by(hand);
    const glm::vec2 at = hit ? hit->at / cell + glm::vec2(columns / 2.0F, 0.0F) : glm::vec2(-1.0F);
    if (!Bounds{glm::vec2(0.0F), {columns - 1e-3F, 1e3F}}.contains(at)) {
        return std::nullopt;
    }
    const glm::ivec2 place(at);
    if (place.y == 0) {
        const int side = 2 * place.x / columns;
        return Pointing{{side, 0}, hit->distance, static_cast<Command>(side)};
    }
    const int index = (place.y - 1) * columns + place.x;
    return index < std::ssize(entries_)
               ? std::optional(Pointing{place, hit->distance, entries_[index].source})
               : std::nullopt;
}

void PropPalette::show(std::vector<Part>& gizmos, const glm::mat4& landscape_from_room,
                       const std::optional<Pointing>& lit, bool is_carrying) const {
    const auto frame_at = [&](glm::vec2 place, float scale) {
        const glm::vec3 at(cell * (place.x - columns / 2.0F), cell * place.y, 0.0F);
        return glm::scale(glm::translate(landscape_from_room * panel_.pose.matrix(), at),
                          glm::vec3(scale));
    };
    const auto look_of = [&](glm::ivec2 place) { return lit && lit->place == place ? 1 : 0; };

    for (int side = 0; side < 2; ++side) {
        gizmos.push_back(
            {commands_.at(side).at(look_of({side, 0})),
             frame_at({columns * (0.25F + 0.5F * static_cast<float>(side)), 0.6F}, command_letter),
             MaterialId::guide});
    }
    glm::ivec2 place(0);
    for (int index = 0; index < std::ssize(entries_); ++index) {
        place = {index % columns, 1 + index / columns};
        gizmos.push_back({tiles_.at(look_of(place)),
                          frame_at(glm::vec2(place) + 0.5F, 0.48F * cell), MaterialId::guide});

        const Mesh& mesh = *entries_[index].miniature;
        const glm::vec3 size = mesh.high - mesh.low;
        const float side = std::max(glm::length(plan_of(size)), size.y);
        const glm::mat4 frame =
            glm::translate(frame_at(glm::vec2(place) + 0.5F, 0.85F * cell / side),
                           {0.0F, 0.0F, 0.5F * glm::length(plan_of(size))});
        const bool is_own = std::holds_alternative<ImportedModel>(entries_[index].source);
        gizmos.push_back({entries_[index].miniature,
                          glm::translate(glm::rotate(frame, is_own ? 0.4F : 3.5F, skyward),
                                         -(mesh.low + mesh.high) / 2.0F),
                          MaterialId::guide});
    }
    gizmos.push_back({hints_.at(is_carrying ? 1 : 0),
                      frame_at({columns / 2.0F, static_cast<float>(place.y) + 1.2F}, 0.009F),
                      MaterialId::guide});
}

std::shared_ptr<const Mesh> PropPalette::miniature_for(const PropSource& source) const {
    // A model that came into the project after the palette was made shows as a placeholder.
    const auto found = std::ranges::find(entries_, source, &Entry::source);
    return (found == entries_.end() ? entries_.at(static_cast<std::size_t>(BuiltinProp::empty))
                                    : *found)
        .miniature;
}

}  // namespace wend
