#pragma once

// Props for tiny scenes, and ways to read the pictures of them.

#include <cstdlib>
#include <memory>

#include "wend/base/picture.h"
#include "wend/materials/srgb.h"
#include "wend/render/validation.h"
#include "wend/scene/scene.h"
#include "wend/scene/view.h"

#include "support/catch.h"

namespace wend {

inline constexpr Colour red{220, 20, 20};
inline constexpr Colour green{20, 200, 20};
inline constexpr Colour grey{150, 150, 150};

/// A fixture that turns validation on, and fails its test if the layer has anything to say.
class Validated {
public:
    Validated() { setenv("WEND_VALIDATE", "1", 1); }
    ~Validated() { CHECK(validation_messages().size() == before_); }

private:
    std::size_t before_ = validation_messages().size();
};

/// A face that is seen from the side where `u` turns counter-clockwise to `v`.
inline void add_face(Mesh& mesh, glm::vec3 centre, glm::vec3 u, glm::vec3 v, Colour colour) {
    const glm::vec3 normal = glm::normalize(glm::cross(u, v));
    const auto add = [&](glm::vec3 corner) {
        return mesh.add(
            {.position = centre + corner,
             .normal = normal,
             .colour = colour,
             .uv = {glm::dot(corner, glm::normalize(u)), glm::dot(corner, glm::normalize(v))}});
    };
    const std::uint32_t first = add(-u - v);
    for (const glm::vec3 corner : {u - v, u + v, v - u}) {
        add(corner);
    }
    mesh.add_quad(first, first + 1, first + 2, first + 3);
}

inline Part box(glm::vec3 centre, glm::vec3 size, Colour colour,
                MaterialId material = MaterialId::paint) {
    Mesh mesh;
    const glm::mat3 half{size.x / 2, 0, 0, 0, size.y / 2, 0, 0, 0, size.z / 2};
    for (int axis = 0; axis < 3; ++axis) {
        add_face(mesh, centre + half[axis], half[(axis + 1) % 3], half[(axis + 2) % 3], colour);
        add_face(mesh, centre - half[axis], half[(axis + 2) % 3], half[(axis + 1) % 3], colour);
    }
    return {.mesh = std::make_shared<const Mesh>(std::move(mesh)), .material = material};
}

/// Level ground at height 0, out to the horizon.
inline Part plain(Colour colour, MaterialId material = MaterialId::paint) {
    Mesh mesh;
    add_face(mesh, glm::vec3(0), {0, 0, 20'000}, {20'000, 0, 0}, colour);
    return {.mesh = std::make_shared<const Mesh>(std::move(mesh)), .material = material};
}

/// The pixel that shows `point`, by similar triangles and not by the renderer's matrices.
inline Colour pixel_of(const Picture& picture, const View& view, glm::vec3 point) {
    const glm::vec3 sight = glm::inverse(view.orientation) * (point - view.eye);
    const glm::vec2 slope = glm::vec2(sight) / -sight.z;
    const auto [left, right, down, up] = view.frustum;
    const glm::vec2 fraction{(slope.x - left) / (right - left), (up - slope.y) / (up - down)};
    const glm::ivec2 place(fraction * glm::vec2(picture.size()));
    REQUIRE(picture.contains(place));
    return picture[place];
}

inline bool is_red(Colour c) {
    return c.r > 2 * c.g && c.r > 2 * c.b;
}
inline bool is_green(Colour c) {
    return c.g > 2 * c.r && c.g > 2 * c.b;
}
inline bool is_sky(Colour c) {
    return c.b > c.g && c.g > c.r && c.b > 150;
}
inline int brightness(Colour c) {
    return (c.r + c.g + c.b) / 3;
}

/// How many pixels differ by more than `allowed`, in all their channels together.
inline int differences(const Picture& a, const Picture& b, int allowed = 3) {
    int count = 0;
    for_each_place(a.size(), [&](glm::ivec2 at) {
        const int gap =
            std::abs(a[at].r - b[at].r) + std::abs(a[at].g - b[at].g) + std::abs(a[at].b - b[at].b);
        count += gap > allowed ? 1 : 0;
    });
    return count;
}

}  // namespace wend
