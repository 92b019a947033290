#include "gpu/programs.h"

namespace wend {
namespace {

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
constexpr std::initializer_list<std::uint32_t> mesh_vert{
#include "mesh.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> sky_frag{
#include "sky.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> sky_vert{
#include "sky.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> surface_frag{
#include "surface.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> tree_vert{
#include "tree.vert.inc"
};
constexpr std::initializer_list<std::uint32_t> tone_map_frag{
#include "tone_map.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> tone_map_multisampled_frag{
#include "tone_map_multisampled.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> water_frag{
#include "water.frag.inc"
};
constexpr std::initializer_list<std::uint32_t> water_vert{
#include "water.vert.inc"
};

}  // namespace

PipelineDesc pipeline_desc_for(Program program, int variant, bool casting) {
    using Blending = PipelineDesc::Blending;
    switch (program) {
    case Program::surface:
        if ((variant & glsl::cutout_feature) != 0) {
            return {mesh_vert, casting ? cutout_frag : surface_frag, Blending::cutout, true};
        }
        return {mesh_vert, casting ? ShaderCode() : surface_frag, Blending::opaque,
                casting || (variant & glsl::unlit_feature) != 0};
    case Program::foliage_cards:
        return {foliage_cards_vert, casting ? cutout_frag : foliage_frag, Blending::cutout, true};
    case Program::tree:
        return {tree_vert, casting ? cutout_frag : foliage_frag, Blending::cutout, true};
    case Program::fish:
        return {fish_vert, fish_frag, Blending::opaque, true};
    case Program::ground:
        return {ground_vert, ground_frag};
    case Program::decal:
        return {mesh_vert, surface_frag, Blending::premultiplied};
    case Program::water:
        return {water_vert, water_frag, Blending::premultiplied};
    case Program::grass:
        return {grass_vert, grass_frag, Blending::premultiplied, true};
    case Program::tone_mapping:
        return {sky_vert, variant == 1 ? tone_map_frag : tone_map_multisampled_frag,
                Blending::opaque, true};
    case Program::sky:
        break;
    }
    return {sky_vert, sky_frag, Blending::opaque, true};
}

}  // namespace wend
