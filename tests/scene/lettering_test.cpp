#include "wend/scene/gizmos.h"

#include "support/catch.h"

namespace wend {
namespace {

constexpr Colour label_ink{255, 255, 255};
constexpr Colour label_plate{0, 0, 0};

Mesh label(std::string_view text, float width = 0.0F) {
    return lettering(text, label_ink, label_plate, width);
}

Bounds extent_in(const Mesh& mesh, Colour colour) {
    Bounds extent;
    for (const Vertex& vertex : mesh.vertices) {
        if (vertex.colour == colour) {
            extent.include(glm::vec2(vertex.position));
        }
    }
    return extent;
}

/// Only a triangle that faces +Z counts.
bool has_ink_at(const Mesh& mesh, glm::vec2 point) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        bool inside = mesh.vertices[mesh.indices[first]].colour == label_ink;
        for (std::size_t side = 0; side < 3; ++side) {
            const glm::vec2 a(mesh.vertices[mesh.indices[first + side]].position);
            const glm::vec2 b(mesh.vertices[mesh.indices[first + (side + 1) % 3]].position);
            inside = inside && (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x);
        }
        if (inside) {
            return true;
        }
    }
    return false;
}

}  // namespace

TEST_CASE("lettering has capitals one unit high, small letters and descenders") {
    CHECK(extent_in(label("H"), label_ink).low.y == Approx(-0.5F).margin(0.01));
    CHECK(extent_in(label("H"), label_ink).high.y == Approx(0.5F).margin(0.01));
    CHECK(extent_in(label("x"), label_ink).high.y == Approx(0.25F).margin(0.05));
    CHECK(extent_in(label("p"), label_ink).low.y < -0.7F);
}

TEST_CASE("lettering is upright, unmirrored and open in its counters") {
    CHECK(has_ink_at(label("L"), {-0.2F, 0.4F}));
    CHECK(has_ink_at(label("L"), {0.3F, -0.4F}));
    CHECK_FALSE(has_ink_at(label("L"), {0.3F, 0.4F}));
    CHECK(has_ink_at(label("O"), {0.4F, 0.01F}));
    CHECK_FALSE(has_ink_at(label("O"), {0.0F, 0.01F}));
}

TEST_CASE("lettering reads UTF-8, and survives what is not") {
    const Bounds plain = extent_in(label("e"), label_ink);
    const Bounds accented = extent_in(label("é"), label_ink);
    CHECK(accented.low.x == Approx(plain.low.x).margin(0.01));
    CHECK(accented.high.y > plain.high.y + 0.2F);
    // The Cyrillic letter En has the shape of a Latin H.
    CHECK(label("\u041D").indices.size() == label("H").indices.size());
    CHECK(label("迷").indices.size() > label("").indices.size());
    CHECK(label("H\xC3").indices.size() == label("H").indices.size());
}

TEST_CASE("lettering stays on its plate, which widens if it must") {
    CHECK(extent_in(label("Undo", 10.0F), label_plate).high.x == Approx(5.0F));
    const Mesh mesh = label("Échapper, jusqu'à l'entrée", 10.0F);
    const Bounds ink = extent_in(mesh, label_ink);
    const Bounds plate = extent_in(mesh, label_plate);
    CHECK(glm::all(glm::lessThan(plate.low, ink.low)));
    CHECK(glm::all(glm::lessThan(ink.high, plate.high)));
}

}  // namespace wend
