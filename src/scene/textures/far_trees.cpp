// Pictures of the tree models, drawn in software, to stand for them in the distance.

#include <glm/mat3x3.hpp>

#include "wend/base/parallel.h"
#include "wend/scene/tree_models.h"

#include "textures/canvas.h"

namespace wend {
namespace {

constexpr int frame_side = surface_side / far_tree_frames;

/// Red is brightness, green how much of the day reaches it, and blue how far up the picture its
/// normal leans.
class Portrait {
public:
    explicit Portrait(float elevation_turns)
        : depths_(glm::ivec2(frame_side), -1.0F),
          picture_(depths_.size(), Colour{128, 190, 150, 0}) {
        const glm::vec2 sight = direction_at(elevation_turns);
        axes_ = {{1.0F, 0.0F, 0.0F}, {0.0F, sight.x, -sight.y}, {0.0F, sight.y, sight.x}};
    }

    void draw(const Mesh& mesh, const Picture& cutout, float brightness) {
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](std::size_t j) { return mesh.vertices[mesh.indices[i + j]]; };
            draw({corner(0), corner(1), corner(2)}, cutout, brightness);
        }
    }

    [[nodiscard]] const Picture& picture() const { return picture_; }

private:
    void draw(const std::array<Vertex, 3>& corners, const Picture& cutout, float brightness) {
        glm::mat3 seen(0.0F);
        std::array<glm::vec2, 3> pixels{};
        for (int i = 0; i < 3; ++i) {
            seen[i] =
                (corners.at(i).position - glm::vec3(0.0F, 0.5F, 0.0F)) * axes_ / TreeModel::radius;
            pixels.at(i) = (glm::vec2(seen[i]) + 1.0F) * (frame_side / 2.0F);
        }
        const float area = cross(pixels[1] - pixels[0], pixels[2] - pixels[0]);
        const Bounds bounds = bounds_of(pixels);
        for_each_place(
            glm::max(glm::ivec2(bounds.low), 1),
            glm::min(glm::ivec2(bounds.high) + 1, frame_side - 1), [&](glm::ivec2 at) {
                const auto opposite = [&](int a, int b) {
                    return cross(pixels.at(a) - glm::vec2(at), pixels.at(b) - glm::vec2(at));
                };
                const glm::vec3 weights =
                    glm::vec3(opposite(1, 2), opposite(2, 0), opposite(0, 1)) / area;
                const float depth = (seen * weights).z;
                if (area == 0.0F || std::min({weights.x, weights.y, weights.z}) < 0.0F ||
                    depth <= depths_[at]) {
                    return;
                }
                const auto blend = [&](const auto& of) {
                    return of(corners[0]) * weights.x + of(corners[1]) * weights.y +
                           of(corners[2]) * weights.z;
                };
                const glm::vec2 uv = blend([](const Vertex& corner) { return corner.uv; });
                const Colour texel =
                    cutout[glm::ivec2(uv * float{surface_side}) & (surface_side - 1)];
                if (texel.a > 0) {
                    depths_[at] = depth;
                    picture_[at] = {byte_of(brightness * static_cast<float>(texel.r) / 255.0F),
                                    byte_of(blend([](const Vertex& corner) {
                                        return static_cast<float>(corner.colour.a) / 255.0F;
                                    })),
                                    byte_of(0.5F + 0.5F * blend([&](const Vertex& corner) {
                                                       return glm::dot(corner.normal, axes_[1]);
                                                   })),
                                    255};
                }
            });
    }

    glm::mat3 axes_{1.0F};  ///< Right, up, and toward the eye.
    Grid<float> depths_;
    Picture picture_;
};

}  // namespace

Picture paint_far_trees(const std::function<const Picture&(Surface)>& plants) {
    Picture sheet({surface_side, surface_side});
    parallel_for_each_place({far_tree_frames, tree_kind_names.size()}, [&](glm::ivec2 frame) {
        const TreeModel& model = model_of(static_cast<TreeKind>(frame.y));
        Portrait portrait(0.25F * static_cast<float>(frame.x) / (far_tree_frames - 1));
        portrait.draw(*model.wood, plants(Surface::bark), 0.5F);
        portrait.draw(*model.foliage, plants(model.cutout), 1.0F);
        for_each_place(glm::ivec2(frame_side), [&](glm::ivec2 at) {
            sheet[frame * frame_side + at] = portrait.picture()[at];
        });
    });
    return sheet;
}

}  // namespace wend
