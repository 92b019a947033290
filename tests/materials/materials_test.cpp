#include <algorithm>
#include <atomic>

#include "wend/base/parallel.h"
#include "wend/materials/srgb.h"
#include "wend/materials/table.h"
#include "wend/materials/tiling.h"

#include "support/catch.h"
#include "textures/canvas.h"

namespace wend {
namespace {

TEST_CASE("a material is found by its name") {
    const MaterialTable& table = *builtin_materials();
    CHECK(table.find("hedge") == MaterialId::hedge);
    CHECK(table[MaterialId::birch_bark].name == "birch_bark");
    CHECK(table[GroundRole::snow].name == "snow");
    CHECK_FALSE(table.find("marzipan"));
}

TEST_CASE("every tiled material has all its maps, and repeats without a seam") {
    for (const Material& material : builtin_materials()->materials) {
        const Picture& colour = material.maps->colour;
        if (colour.empty() || material.is_cutout) {
            continue;
        }
        CAPTURE(material.name);
        CHECK(material.maps->normals.size() == colour.size());
        CHECK(material.maps->occlusion_roughness.size() == colour.size());
        std::vector<int> steps(colour.width());
        for_each_place(colour.size(), [&](glm::ivec2 at) {
            steps.at(at.x) +=
                std::abs(colour[at].g - colour[{(at.x + 1) % colour.width(), at.y}].g);
        });
        // Masonry and concrete have a joint along the seam.
        const bool is_jointed =
            material.name == "stone" || material.name == "concrete" || material.name == "flagstone";
        CHECK((is_jointed || steps.back() <= *std::max_element(steps.begin(), steps.end() - 1)));
    }
}

TEST_CASE("a colour map is on average the colour that it was painted in") {
    const auto [id, expected] =
        GENERATE(table<MaterialId, Colour>({{MaterialId::stone, {146, 138, 122}},
                                            {MaterialId::asphalt, {84, 84, 86}},
                                            {MaterialId::earthwork, {94, 116, 54}},
                                            {MaterialId::sprig, {60, 90, 42}}}));
    const Colour mean = srgb_of(mean_colour_of((*builtin_materials())[id]));
    CHECK(mean.r == Approx(expected.r).margin(3));
    CHECK(mean.g == Approx(expected.g).margin(3));
    CHECK(mean.b == Approx(expected.b).margin(3));
}

TEST_CASE("a pit is occluded, and its normals lean inward as glTF reads them") {
    Canvas canvas;
    canvas.fill([](Texel& texel, glm::ivec2 at) {
        texel.height = 0.001F * std::min(glm::distance(glm::vec2(at), glm::vec2(100.0F)), 20.0F);
    });
    const Maps maps = canvas.maps({glm::vec3(0.5F), glm::vec3(0.0F)});
    CHECK(maps.occlusion_roughness[{100, 100}].r < 180);
    CHECK(maps.occlusion_roughness[{300, 300}].r == 255);
    CHECK(maps.normals[{90, 100}].r > 150);   // The left side faces right.
    CHECK(maps.normals[{100, 110}].g > 150);  // The lower side faces up.
}

TEST_CASE("a generator runs once, and only when its maps are read") {
    std::atomic<int> runs = 0;
    const SharedMaps maps([&] {
        ++runs;
        return Maps{.colour = Picture({2, 2}, {255, 0, 0})};
    });
    CHECK(runs == 0);
    parallel_for(8, [&](int) { std::ignore = *SharedMaps(maps); });
    CHECK(runs == 1);
    CHECK(maps.mean_colour().g == 0.0F);
}

TEST_CASE("a picture of any size becomes a material, which can be tinted and stretched") {
    const Material material{.maps = Maps{.colour = Picture({3, 5}, {255, 255, 255, 200})},
                            .tint = {1.0F, 0.5F, 0.0F}};
    const Picture stretched = stretched_to(tinted_colour_of(material), {8, 8}, {});
    CHECK(stretched[{7, 0}] == Colour{255, 188, 0, 200});
    CHECK(mean_colour_of(material).g == Approx(0.5F));
}

}  // namespace
}  // namespace wend
