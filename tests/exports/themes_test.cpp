#include "wend/files/themes.h"

#include "wend/baking/ground_sampling.h"
#include "wend/project/theming.h"
#include "wend/world/world.h"

#include "dock.h"
#include "support/gardens.h"

namespace wend {

TEST_CASE_METHOD(Dock, "a theme's walls, ground, plants and verge are in a valid model") {
    const auto [name, materials] = GENERATE(table<const char*, std::vector<const char*>>(
        {{"garden", {"hedge", "flowers", "verge", "cypress_leaves"}},
         {"autumn", {"brick", "ivy", "floor"}},
         {"winter", {"ice", "packed_snow"}},
         {"desert", {"sandstone", "cactus", "boulder"}},
         {"ruin", {"stone", "weeds"}},
         {"harvest", {"maize", "planks", "straw"}}}));
    CAPTURE(name);
    const World world = build_world(with_theme(small_garden(), open_theme(name)));
    send(world, Target::glb, "a.glb", {.trees = true, .texture_size = 64});
    validate("a.glb");
    for (const char* const material : materials) {
        CAPTURE(material);
        CHECK(get("a.glb").contains(QByteArray(R"("name":")") + material + '"'));
    }
    CHECK_FALSE(read_model("a.glb").triangles_of("_verge").empty());
}

TEST_CASE("the exported ground has the theme's colour, and what the brush has painted") {
    Project project = with_theme(small_garden(), open_theme("winter"));
    project.theme = [&] {
        Theme theme = *project.theme;
        theme.materials[MaterialId::sand] = {.colour = Colour{200, 40, 40}};
        return theme;
    }();
    project.landscape = brushed(
        project.landscape,
        {.kind = Brush::Kind::paint, .radius = 60.0F, .strength = 1.0F, .layer = GroundRole::sand},
        {{64, 64}});
    const World world = build_world(project);
    const Picture ground =
        sample_colours(world, Sampling::of_pixels(world.ground().bounds(), {2, 2}), {});
    CHECK(ground[{0, 0}].r > 3 * ground[{0, 0}].g);
    CHECK(ground[{1, 1}].b > 170);
}

}  // namespace wend
