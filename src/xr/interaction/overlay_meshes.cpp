#include "interaction/overlay_meshes.h"

#include <glm/gtc/matrix_transform.hpp>

#include "wend/base/phrase.h"
#include "wend/scene/gizmos.h"
#include "wend/scene/view.h"

#include "interaction/labels.h"

namespace wend {
namespace {

constexpr Colour bad_colour{255, 60, 50};
constexpr Colour good_colour{70, 255, 190};
constexpr float sign_letter = 0.009F;  ///< The height of a capital, in metres.

std::shared_ptr<const Mesh> shared(Mesh mesh) {
    return std::make_shared<const Mesh>(std::move(mesh));
}

/// In a test, only the first `for_walking` labels are shown.
std::vector<std::shared_ptr<const Mesh>> labels_of(std::initializer_list<std::string> texts,
                                                   std::size_t for_walking, bool is_test) {
    std::vector<std::shared_ptr<const Mesh>> labels;
    for (const std::string& text : std::span(texts).first(is_test ? for_walking : texts.size())) {
        labels.push_back(label_mesh(text, false, 15.0F));
    }
    return labels;
}

}  // namespace

OverlayMeshes::OverlayMeshes(bool is_test)
    : controller_(shared(controller_mesh())),
      warning_(shared(lettering(phrase("No way to the goal"), {255, 255, 255}, {190, 30, 30}))),
      beams_{shared(beam_mesh(bad_colour)), shared(beam_mesh(good_colour))},
      rings_{shared(ring_mesh(bad_colour)), shared(ring_mesh(good_colour))},
      usual_labels_{labels_of({phrase("Stick: walk"), phrase("Button: menu")}, 2, is_test),
                    labels_of({phrase("Forward: go"), phrase("Sideways: turn"),
                               phrase("Trigger: edit"), phrase("Grip: model")},
                              2, is_test)},
      simple_labels_{labels_of({phrase("Menu: menu"), phrase("Select: choose")}, 2, is_test),
                     labels_of({phrase("Select: go"), phrase("Menu: turn")}, 2, is_test)} {}

void OverlayMeshes::show_hands(std::vector<Part>& gizmos, const Hands& hands,
                               const glm::mat4& landscape_from_room, bool labelled) const {
    for (const std::size_t side : {0U, 1U}) {
        const std::optional<Pose>& hand = side == 0 ? hands.left : hands.right;
        if (!hand) {
            continue;
        }
        const glm::mat4 held = landscape_from_room * hand->matrix();
        gizmos.push_back({controller_, held, MaterialId::guide});
        if (!labelled) {
            continue;
        }
        // The labels form a card beside the thumb, which leans back as a page would.
        glm::mat4 line = glm::translate(held, {side == 0 ? 0.1F : -0.1F, 0.03F, 0.03F});
        line = glm::scale(glm::rotate(line, glm::radians(-40.0F), {1.0F, 0.0F, 0.0F}),
                          glm::vec3(sign_letter));
        for (const SharedMesh& label :
             (hands.is_simple ? simple_labels_ : usual_labels_).at(side)) {
            gizmos.push_back({label, line, MaterialId::guide});
            line = glm::translate(line, {0.0F, -2.0F, 0.0F});
        }
    }
}

void OverlayMeshes::show_warning(std::vector<Part>& gizmos, const Pose& hand,
                                 const glm::mat4& landscape_from_room) const {
    const glm::mat4 over =
        glm::translate(landscape_from_room * hand.matrix(), {0.08F, 0.07F, 0.0F});
    gizmos.push_back(
        {warning_, glm::scale(over, glm::vec3(1.4F * sign_letter)), MaterialId::guide});
}

void OverlayMeshes::show_line(std::vector<Part>& gizmos, std::span<const glm::vec3> points,
                              float thickness, bool is_good) const {
    constexpr std::size_t most_pieces = 24;
    const std::size_t stride = 1 + points.size() / most_pieces;
    for (std::size_t i = 0; i + 1 < points.size(); i += stride) {
        const glm::vec3 to = points[std::min(i + stride, points.size() - 1)];
        if (const float length = glm::distance(points[i], to); length > 0.0F) {
            const Pose piece{points[i], look_at(points[i], to, {}).orientation};
            gizmos.push_back({beams_.at(is_good ? 1 : 0),
                              glm::scale(piece.matrix(), {thickness, thickness, length}),
                              MaterialId::guide});
        }
    }
}

void OverlayMeshes::show_ring(std::vector<Part>& gizmos, glm::vec3 centre, float radius,
                              bool is_good) const {
    const Pose above{centre + glm::vec3(0.0F, 0.45F * radius, 0.0F)};
    gizmos.push_back({rings_.at(is_good ? 1 : 0), glm::scale(above.matrix(), glm::vec3(radius)),
                      MaterialId::guide});
}

}  // namespace wend
