#include "wend/share/figure.h"

#include <QColor>

#include <glm/gtc/matrix_transform.hpp>

#include "wend/scene/gizmos.h"

namespace wend {
namespace {

constexpr float easing_seconds = 0.08F;

/// A teleport is shown as the jump that it is.
Pose eased(const Pose& from, const Pose& to, float share) {
    return glm::distance(from.position, to.position) > 2.0F
               ? to
               : Pose{glm::mix(from.position, to.position, share),
                      glm::slerp(from.orientation, to.orientation, share)};
}

Mesh head_mesh(Colour colour) {
    Mesh head = ellipsoid_mesh({0.115F, 0.135F, 0.125F}, colour);
    Mesh visor = ellipsoid_mesh({0.1F, 0.045F, 0.06F}, {30, 34, 44});
    for (Vertex& vertex : visor.vertices) {
        vertex.position += glm::vec3(0.0F, 0.015F, -0.085F);
    }
    head.append(visor);
    return head;
}

}  // namespace

Colour colour_of_figure(int number) {
    const QColor colour = QColor::fromHsv((30 + 137 * (number % 360)) % 360, 190, 240);
    return {static_cast<std::uint8_t>(colour.red()), static_cast<std::uint8_t>(colour.green()),
            static_cast<std::uint8_t>(colour.blue())};
}

std::vector<Part> FigureMeshes::parts_for(const std::map<int, Figure>& figures) {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<float> elapsed = now - std::exchange(last_frame_, now);
    const float share = 1.0F - std::exp(-elapsed.count() / easing_seconds);
    std::erase_if(shown_, [&](const auto& entry) { return !figures.contains(entry.first); });

    std::vector<Part> parts;
    const auto add = [&](const std::shared_ptr<const Mesh>& mesh, const glm::mat4& transform) {
        parts.push_back({.mesh = mesh, .transform = transform, .material = MaterialId::guide});
    };
    for (const auto& [number, latest] : figures) {
        if (!shown_.contains(number)) {
            const Colour colour = colour_of_figure(number);
            shown_[number] = {
                latest, std::make_shared<const Mesh>(head_mesh(colour)),
                std::make_shared<const Mesh>(ellipsoid_mesh({0.22F, 0.62F, 0.15F}, colour)),
                std::make_shared<const Mesh>(ellipsoid_mesh({0.045F, 0.035F, 0.08F}, colour))};
        }
        Shown& shown = shown_.at(number);
        Figure& figure = shown.figure;
        figure.head = eased(figure.head, latest.head, share);
        const Pose body{
            figure.head.position - glm::vec3(0.0F, 0.78F, 0.0F),
            glm::angleAxis(-glm::radians(figure.head.yaw_degrees()), glm::vec3(0.0F, 1.0F, 0.0F))};
        add(shown.head, figure.head.matrix());
        add(shown.body, body.matrix());
        for (const std::size_t side : {0U, 1U}) {
            const Pose hanging{
                body.position + body.orientation * glm::vec3(side == 0 ? -0.3F : 0.3F, 0.0F, -0.1F),
                body.orientation};
            const std::optional<Pose>& wanted = latest.hands.at(side);
            std::optional<Pose>& hand = figure.hands.at(side);
            hand = wanted && hand ? eased(*hand, *wanted, share) : wanted;
            add(shown.hand, hand.value_or(hanging).matrix());
        }
    }
    return parts;
}

}  // namespace wend
