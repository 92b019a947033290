// Lists the props, in one instanced draw for each piece of each LOD that is in use.

#include <cmath>
#include <map>

#include "lists/draw_list.h"

namespace wend {
namespace {

constexpr float least_pixels = 1.5F;  ///< A prop that spans fewer is left out.

class PropBatches {
public:
    explicit PropBatches(const ViewContext& context)
        : context_(context), props_(*context.scene.props) {}

    [[nodiscard]] PartBox box_of(const PropInstance& instance) const {
        const PropModel& model = *props_.models[instance.model];
        const glm::vec2 reach(instance.scale * model.reach());
        return {instance.at - lifted_to(reach, 0.0F),
                instance.at + lifted_to(reach, instance.scale * model.height())};
    }

    /// A pixel covers `pixel` metres where it stands, and its LOD may stray by `error` metres.
    void add(const PropInstance& instance, float pixel, float error) {
        const PropModel& model = *props_.models[instance.model];
        if (instance.scale * std::sqrt(2.0F * model.reach() * model.height()) >
            least_pixels * pixel) {
            batches_[{model.lod_for(error / instance.scale), instance.model}].push_back(
                {{instance.at, instance.scale}, {instance.turn, 0.0F, 0.0F}});
        }
    }

    void list_in(DrawList& list, bool is_casting) const {
        const MaterialTable& materials = *context_.scene.materials;
        for (const auto& [key, instances] : batches_) {
            for (const PropModel::Piece& piece :
                 props_.models[key.second]->lods[key.first].pieces) {
                const bool shines = piece.material == MaterialId::lantern_glass &&
                                    context_.scene.sky.is_lamp_time();
                const Material& material =
                    shines ? materials[MaterialId::lamp] : piece.material_in(materials);
                if (is_casting && (!material.casts_shadow || material.shading != Shading::lit)) {
                    continue;
                }
                Draw draw = material.translucency > 0.0F && material.is_cutout
                                ? Draw{.program = Program::plants, .material = &material}
                                : draw_with(material);
                draw.mesh = piece.mesh.get();
                draw.is_lamplit = !context_.lamps.empty();
                draw.material = is_casting && !material.is_cutout ? nullptr : &material;
                list.add(draw, instances);
            }
        }
    }

private:
    const ViewContext& context_;
    const SceneProps& props_;
    /// By LOD and then by model, so that near props are drawn first.
    std::map<std::pair<std::size_t, std::uint32_t>, std::vector<InstanceData>> batches_;
};

}  // namespace

void list_props(DrawList& list, const ViewContext& context) {
    PropBatches batches(context);
    for (const PropCluster& cluster : context.scene.props->clusters) {
        if (!context.may_see({cluster.low, cluster.high})) {
            continue;
        }
        list.reach(cluster.high.y);
        for (const PropInstance& instance : cluster.instances) {
            if (const PartBox box = batches.box_of(instance); context.may_see(box)) {
                const float pixel = box.distance_to(context.focus) / context.budget.prop_focus;
                batches.add(instance, pixel, 1.5F * pixel);
            }
        }
    }
    batches.list_in(list, false);
}

void list_prop_shadows(DrawList& list, const ViewContext& context, const Cascade& cascade) {
    const float texel = 2.0F * cascade.half_side / static_cast<float>(context.budget.shadow_side);
    PropBatches batches(context);
    for (const PropCluster& cluster : context.scene.props->clusters) {
        if (!cascade.may_be_shaded_by({cluster.low, cluster.high})) {
            continue;
        }
        for (const PropInstance& instance : cluster.instances) {
            if (cascade.may_be_shaded_by(batches.box_of(instance))) {
                batches.add(instance, 2.0F * texel, 2.0F * texel);
            }
        }
    }
    batches.list_in(list, true);
}

}  // namespace wend
