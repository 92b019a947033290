#include "wend/models/builtin_props.h"
#include "wend/models/prop_model.h"
#include "wend/models/solids.h"

#include "support/catch.h"

namespace wend {
namespace {

std::size_t triangles_in(const PropModel::Lod& lod) {
    std::size_t count = 0;
    for (const PropModel::Piece& piece : lod.pieces) {
        count += piece.mesh->indices.size() / 3;
    }
    return count;
}

TEST_CASE("each built-in prop stands on the ground, is well formed, and is far cheaper from afar") {
    const auto index = GENERATE(range<std::size_t>(0, builtin_prop_names.size() - 1));
    CAPTURE(builtin_prop_names.at(index));
    const PropModel model =
        builtin_prop({.prop = static_cast<BuiltinProp>(index), .is_snowy = index % 2 == 0});

    CHECK(model.low.y == 0.0F);
    CHECK(model.height() > 0.5F);
    REQUIRE_FALSE(model.solids.empty());
    for (const PropModel::Solid& solid : model.solids) {
        CHECK(model.outline.distance_to(solid.plan.from) + solid.plan.radius < 1e-3F);
        CHECK(model.outline.distance_to(solid.plan.to) + solid.plan.radius < 1e-3F);
    }
    int faulty = 0;
    for (const PropModel::Lod& lod : model.lods) {
        for (const PropModel::Piece& piece : lod.pieces) {
            for (const Vertex& vertex : piece.mesh->vertices) {
                const bool is_sound =
                    std::abs(glm::length(vertex.normal) - 1) < 0.02F &&
                    std::isfinite(glm::length(vertex.position) + glm::length(vertex.uv));
                faulty += is_sound ? 0 : 1;
            }
        }
    }
    CHECK(faulty == 0);
    CHECK(triangles_in(model.lods.front()) < 25'000);
    CHECK((model.tree || 3 * triangles_in(model.lods.back()) < triangles_in(model.lods.front())));
}

TEST_CASE("an arch is as wide as its opening, and can be walked under") {
    const int span = GENERATE(8, 20, 55);
    const PropModel arch = builtin_prop({.prop = BuiltinProp::arch, .span = span});
    REQUIRE(arch.solids.size() == 2);
    const float clear = arch.solids[0].plan.gap_to(arch.solids[1].plan);
    CHECK(clear > 0.7F);
    CHECK(clear == Approx(0.1 * span - 0.25).margin(0.25));
    for (const Vertex& vertex : arch.lods.front().pieces.front().mesh->vertices) {
        REQUIRE((std::abs(vertex.position.x) > 0.3F || vertex.position.y > 2.1F));
    }
}

TEST_CASE("an artist's archway is set on the ground, and is solid only at its piers") {
    Mesh mesh;
    add_block(mesh, {98, 50}, {{{0.5F, 0}, {0, 0.5F}}}, {7, 10});
    add_block(mesh, {101.5F, 50}, {{{0.5F, 0}, {0, 0.5F}}}, {7, 10});
    add_block(mesh, {98, 50}, {{{4, 0}, {0, 0.5F}}}, {10, 10.5F});
    const PropModel model = prop_model_of({{mesh, nullptr}});

    CHECK(model.low == glm::vec3(-2, 0, -0.25F));
    CHECK(model.height() == 3.5F);
    const auto is_solid_at = [&](float x) {
        return std::ranges::any_of(model.solids, [&](const PropModel::Solid& solid) {
            return solid.bottom < 1.8F && solid.plan.distance_to({x, -0.1F}) < 0;
        });
    };
    CHECK(is_solid_at(-1.8F));
    CHECK(is_solid_at(1.8F));
    CHECK_FALSE(is_solid_at(0));
}

}  // namespace
}  // namespace wend
