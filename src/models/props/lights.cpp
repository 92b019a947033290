#include "prop_mesher.h"

namespace wend {
namespace {

/// Adds tongues of fire that rise from the origin.
void add_flame(const PropMesher& mesher) {
    constexpr float height = 0.36F;
    constexpr std::array<glm::vec2, 6> profile{
        {{0.6F, 0.0F}, {1.0F, 0.18F}, {0.9F, 0.36F}, {0.55F, 0.58F}, {0.22F, 0.8F}, {0.0F, 1.0F}}};
    const bool is_near = mesher.shows(0.02F);
    const std::uint32_t sides = is_near ? 7 : 3;

    Mesh mesh;
    for (int tongue = 0; tongue < (is_near ? 6 : 1); ++tongue) {
        const auto number = static_cast<float>(tongue);
        const glm::vec2 foot = tongue == 0 ? glm::vec2(0.0F) : 0.038F * direction_at(number / 5.0F);
        const glm::vec2 size = tongue == 0 ? glm::vec2(is_near ? 0.05F : 0.09F, height)
                                           : glm::vec2(0.03F, height * (0.5F + 0.06F * number));
        for (std::size_t ring = 0; ring < profile.size(); ++ring) {
            const glm::vec2 point = profile.at(ring) * size;
            const float heat = 1.0F - profile.at(ring).y;
            const glm::vec3 glow = glm::mix(glm::vec3(0.06F, 0.02F, 0.01F),
                                            glm::vec3(0.5F, 0.55F, 0.4F), heat * heat * heat);
            for (std::uint32_t side = 0; side <= sides; ++side) {
                const glm::vec2 out =
                    direction_at(static_cast<float>(side) / static_cast<float>(sides));
                const std::uint32_t last =
                    mesh.add({.position = lifted_to(foot + point.x * out, point.y),
                              .normal = lifted_to(out, 0.0F),
                              .colour = srgb_of(glow),
                              .uv = {number, point.y}});
                if (ring > 0 && side > 0) {
                    mesh.add_quad(last - sides - 2, last - 1, last, last - sides - 1);
                }
            }
        }
    }
    mesher.in(MaterialId::flame).add(mesh);
}

/// Adds an iron basket on the origin, with a fire in it.
void add_cresset(const PropMesher& mesher) {
    const PropMesher iron = mesher.in(MaterialId::iron);
    iron.lathe(
        {{0.032F, -0.1F}, {0.036F, -0.02F}, {0.062F, 0.02F}, {0.07F, 0.08F}, {0.0F, 0.085F}});
    iron.lathe(
        {{0.092F, 0.12F}, {0.096F, 0.14F}, {0.088F, 0.14F}, {0.085F, 0.12F}, {0.092F, 0.12F}});
    for (int bar = 0; bar < 6; ++bar) {
        iron.turned(static_cast<float>(bar) / 6.0F)
            .tube(std::to_array<glm::vec3>({{0.04F, -0.02F, 0.0F},
                                            {0.08F, 0.04F, 0.0F},
                                            {0.092F, 0.13F, 0.0F},
                                            {0.115F, 0.19F, 0.0F}}),
                  0.006F);
    }
    add_flame(mesher.at(0.07F * skyward));
}

}  // namespace

void add_torch(const PropMesher& mesher, const PropRecipe& recipe) {
    constexpr float basket = 1.62F;
    const PropMesher iron = mesher.in(MaterialId::iron);
    const PropMesher wood = mesher.in(MaterialId::timber);
    const float out = recipe.hangs ? 0.24F : 0.0F;
    if (recipe.hangs) {
        iron.box({0.0F, 1.36F, -0.04F}, {0.09F, 0.34F, 0.11F});
        iron.tube(std::to_array<glm::vec3>({{0.0F, 1.46F, 0.0F}, {0.0F, 1.46F, 0.2F}}), 0.011F);
        iron.tube(std::to_array<glm::vec3>({{0.0F, 1.24F, 0.0F},
                                            {0.0F, 1.26F, 0.08F},
                                            {0.0F, 1.34F, 0.15F},
                                            {0.0F, 1.46F, 0.19F}}),
                  0.009F);
        const PropMesher shaft = mesher.at({0.0F, basket, out}).tilted(0.022F);
        shaft.in(MaterialId::timber).lathe({{0.0F, -0.5F}, {0.016F, -0.49F}, {0.03F, -0.05F}});
        shaft.in(MaterialId::iron)
            .lathe({{0.02F, -0.185F}, {0.034F, -0.18F}, {0.035F, -0.14F}, {0.02F, -0.135F}});
        mesher.model().outline = Capsule{{0.0F, -0.15F}, {0.0F, -0.15F}, 0.15F};
    } else {
        wood.lathe({{0.042F, 0.0F}, {0.03F, basket - 0.05F}});
        for (int leg = 0; leg < 3; ++leg) {
            iron.turned(static_cast<float>(leg) / 3.0F)
                .tube(std::to_array<glm::vec3>({{0.0F, 0.0F, 0.17F},
                                                {0.0F, 0.12F, 0.15F},
                                                {0.0F, 0.26F, 0.07F},
                                                {0.0F, 0.42F, 0.04F}}),
                      0.01F);
        }
        iron.lathe({{0.03F, 0.38F}, {0.05F, 0.39F}, {0.05F, 0.44F}, {0.03F, 0.45F}});
        mesher.solid({}, {}, 0.14F);
    }
    add_cresset(mesher.at({0.0F, basket, out}));
    mesher.light({0.0F, basket + 0.22F, out + 0.04F}, {4.2F, 1.9F, 0.55F}, 7.0F);
}

void add_lantern(const PropMesher& mesher, const PropRecipe& /*recipe*/) {
    constexpr float sill = 2.2F;
    const PropMesher iron = mesher.in(MaterialId::iron);
    iron.lathe({{0.15F, 0.0F},
                {0.15F, 0.07F},
                {0.1F, 0.12F},
                {0.085F, 0.5F},
                {0.105F, 0.53F},
                {0.105F, 0.56F},
                {0.06F, 0.62F},
                {0.045F, 0.72F},
                {0.032F, 1.92F},
                {0.058F, 1.95F},
                {0.03F, 1.99F},
                {0.03F, 2.08F},
                {0.1F, sill}});

    const PropMesher head = mesher.at(sill * skyward);
    head.in(MaterialId::lantern_glass, {214, 168, 104}).lathe({{0.125F, 0.0F}, {0.21F, 0.36F}}, 4);
    const PropMesher frame = head.in(MaterialId::iron);
    frame.frustum({-0.015F, 0.02F}, glm::vec2(0.2F), 0.004F);
    frame.lathe({{0.0F, 0.35F}, {0.26F, 0.35F}, {0.26F, 0.38F}, {0.12F, 0.48F}, {0.05F, 0.58F}}, 4);
    frame.lathe({{0.045F, 0.56F}, {0.06F, 0.6F}, {0.015F, 0.63F}, {0.028F, 0.67F}, {0.0F, 0.73F}});
    for (int corner = 0; corner < 4; ++corner) {
        frame.turned((static_cast<float>(corner) + 0.5F) / 4.0F)
            .beam({0.125F, 0.0F, 0.0F}, {0.21F, 0.36F, 0.0F}, glm::vec2(0.018F), 0.0F);
    }
    mesher.solid({}, {}, 0.15F);
    mesher.light({0.0F, sill + 0.18F, 0.0F}, {5.6F, 3.7F, 1.7F}, 9.0F);
}

}  // namespace wend
