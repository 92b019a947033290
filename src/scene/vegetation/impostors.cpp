// Draws the tree models in software, as impostors that stand for them in the distance.

#include "wend/scene/impostors.h"

#include <glm/mat3x3.hpp>

#include "wend/base/geometry.h"
#include "wend/materials/shader_shared.h"
#include "wend/materials/srgb.h"
#include "wend/materials/table.h"

namespace wend {
namespace {

constexpr int frame_side = 128;

/// Draws one tree into one frame of the atlas.
class ImpostorRasteriser {
public:
    /// The column of `frame` sets the elevation. Its background has the colour `blank`, so that no
    /// filter darkens the outline.
    ImpostorRasteriser(Maps& atlas, glm::ivec2 frame, Colour blank)
        : atlas_(atlas), origin_(frame * frame_side), depths_(glm::ivec2(frame_side), -1.0F) {
        const glm::vec2 sight =
            direction_at(0.25F * static_cast<float>(frame.x) / (Impostors::frames - 1));
        axes_ = {{1.0F, 0.0F, 0.0F}, {0.0F, sight.x, -sight.y}, {0.0F, sight.y, sight.x}};
        for_each_place(depths_.size(), [&](glm::ivec2 at) {
            atlas.colour[origin_ + at] = {blank.r, blank.g, blank.b, 0};
        });
    }

    void draw(const Mesh& mesh, const Picture& cutout) {
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](std::size_t j) { return mesh.vertices[mesh.indices[i + j]]; };
            draw({corner(0), corner(1), corner(2)}, cutout);
        }
    }

private:
    void draw(const std::array<Vertex, 3>& corners, const Picture& cutout) {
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
                const Colour texel = cutout.nearest(glm::fract(uv) * glm::vec2(cutout.size()));
                if (texel.a > 0) {
                    const float daylight = blend(
                        [](const Vertex& corner) { return static_cast<float>(corner.colour.a); });
                    const glm::vec3 normal =
                        0.5F +
                        0.5F * (blend([](const Vertex& corner) { return corner.normal; }) * axes_);
                    depths_[at] = depth;
                    atlas_.colour[origin_ + at] = {texel.r, texel.g, texel.b};
                    atlas_.normals[origin_ + at] = {byte_of(normal.x), byte_of(normal.y),
                                                    byte_of(normal.z)};
                    atlas_.occlusion_roughness[origin_ + at].r = byte_of(daylight / 255.0F);
                }
            });
    }

    Maps& atlas_;
    glm::ivec2 origin_;
    glm::mat3 axes_{1.0F};  ///< They point right, up, and toward the eye.
    Grid<float> depths_;
};

Maps paint_impostors(const MaterialTable& materials, TreeKinds kinds) {
    const glm::ivec2 size = glm::ivec2(Impostors::frames, kinds.size()) * frame_side;
    Maps atlas{Picture(size, {0, 0, 0, 0}), Picture(size, {128, 150, 253}),
               Picture(size, {190, 255, 0})};
    for (int kind = 0; kind < std::ssize(tree_kind_names); ++kind) {
        if (!kinds.test(kind)) {
            continue;
        }
        const std::vector<TreeModel::Piece>& pieces = model_of(static_cast<TreeKind>(kind)).pieces;
        std::vector<Picture> colours;
        for (const TreeModel::Piece& piece : pieces) {
            // Wood lies in the shade of the crown, and at this size a pale trunk would only
            // twinkle.
            Material material = materials[piece.material];
            material.tint *= colours.empty() ? 1.0F : 0.5F;
            colours.push_back(tinted_colour_of(material));
        }
        for (int column = 0; column < Impostors::frames; ++column) {
            ImpostorRasteriser frame(atlas, {column, kind},
                                     srgb_of(mean_colour_of(materials[pieces.front().material])));
            for (std::size_t i = 0; i < pieces.size(); ++i) {
                frame.draw(*pieces[i].mesh, colours[i]);
            }
        }
    }
    return atlas;
}

}  // namespace

Impostors::Impostors(const std::shared_ptr<const MaterialTable>& materials, TreeKinds wanted)
    : kinds(wanted),
      material{
          .name = "trees",
          .maps = SharedMaps([materials, wanted] { return paint_impostors(*materials, wanted); }),
          .mapping = Mapping::fitted,
          .roughness = 0.6F,
          .translucency = 0.45F,
          .variation = (*materials)[MaterialId::oak_leaves].variation,
          .is_cutout = true} {}

}  // namespace wend
