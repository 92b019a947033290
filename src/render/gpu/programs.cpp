#include "gpu/programs.h"

namespace wend {
namespace {

constexpr std::initializer_list<std::uint32_t> clouds_frag{
#include "clouds.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> cutout_frag{
#include "cutout.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> fish_frag{
#include "fish.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> fish_vert{
#include "fish.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> foliage_frag{
#include "foliage.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> foliage_cards_vert{
#include "foliage_cards.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> full_screen_vert{
#include "full_screen.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> glow_frag{
#include "glow.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> glow_vert{
#include "glow.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> grass_frag{
#include "grass.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> grass_vert{
#include "grass.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> ground_frag{
#include "ground.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> ground_vert{
#include "ground.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> hidden_area_vert{
#include "hidden_area.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> mesh_vert{
#include "mesh.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> plants_vert{
#include "plants.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> sky_frag{
#include "sky.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> surface_frag{
#include "surface.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> tone_map_frag{
#include "tone_map.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> tone_map_multisampled_frag{
#include "tone_map_multisampled.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> tree_vert{
#include "tree.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> volumes_frag{
#include "volumes.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> volumes_multisampled_frag{
#include "volumes_multisampled.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> water_frag{
#include "water.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> water_vert{
#include "water.vert.inc"
};

using Blending = PipelineDesc::Blending;

PipelineDesc over_the_screen(ShaderCode fragment, Blending blending = Blending::opaque) {
    return {full_screen_vert, fragment, blending, true, false};
}

PipelineDesc in_colour(const Draw& draw, bool is_multisampled) {
    switch (draw.program) {
    case Program::hidden_area:
        return {hidden_area_vert, {}, Blending::opaque, true};
    case Program::foliage_cards:
        return {foliage_cards_vert, foliage_frag, Blending::cutout, true};
    case Program::plants:
        return {plants_vert, foliage_frag, Blending::cutout, true};
    case Program::tree:
        return {tree_vert, foliage_frag, Blending::cutout, true};
    case Program::fish:
        return {fish_vert, fish_frag, Blending::opaque, true};
    case Program::surface:
        if ((draw.variant & glsl::cutout_feature) != 0) {
            return {mesh_vert, surface_frag, Blending::cutout, true};
        }
        return {mesh_vert, surface_frag, Blending::opaque,
                (draw.variant & (glsl::unlit_feature | glsl::two_sided_feature)) != 0};
    case Program::ground:
        return {ground_vert, ground_frag};
    case Program::clouds:
        return over_the_screen(clouds_frag);
    case Program::sky:
        return over_the_screen(sky_frag);
    case Program::decal:
        return {mesh_vert, surface_frag, Blending::premultiplied};
    case Program::water:
        return {water_vert, water_frag, Blending::premultiplied};
    case Program::grass:
        return {grass_vert, grass_frag, Blending::premultiplied, true};
    case Program::glow:
        return {glow_vert, glow_frag, Blending::premultiplied, true};
    case Program::volumes:
        return over_the_screen(is_multisampled ? volumes_multisampled_frag : volumes_frag,
                               Blending::premultiplied);
    case Program::tone_mapping:
        break;
    }
    return over_the_screen(is_multisampled ? tone_map_multisampled_frag : tone_map_frag);
}

}  // namespace

PipelineDesc pipeline_desc_for(const Draw& draw, PassPurpose purpose, bool is_multisampled) {
    PipelineDesc desc = in_colour(draw, is_multisampled);
    if (purpose == PassPurpose::shadow || purpose == PassPurpose::depth) {
        desc.fragment = desc.blending == Blending::cutout ? cutout_frag : ShaderCode();
        desc.is_two_sided = desc.is_two_sided || purpose == PassPurpose::shadow;
    }
    return desc;
}

}  // namespace wend
