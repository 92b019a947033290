#include "wend/baking/walking.h"
#include "wend/exports/web.h"
#include "wend/scene/terrain_making.h"
#include "wend/world/mesh_limit.h"

#include "batches.h"
#include "manifest_parts.h"

namespace wend {

struct WebBaker::Stages {
    /// A part of the manifest, with the blobs that it names.
    struct Stage {
        nlohmann::json json;
        Blobs blobs;
    };

    /// These are of the last world that was baked whole.
    std::optional<World> last;
    Blobs blobs;

    Surroundings around;
    std::optional<Forest> forest;
    std::optional<Stage> sky;
    std::optional<Stage> shading;
    std::optional<Stage> land;
    std::optional<Stage> plants;
    WebMaterials materials;

    /// Drops whatever was made from something that is different in `world`.
    void forget_outdated(const World& world) {
        const std::optional<World> before = std::exchange(last, std::nullopt);
        const bool has_same_land = before && before->land == world.land;
        const bool has_same_look = before && before->look->materials == world.look->materials;
        const bool has_same_weather = before && before->project.weather == world.project.weather;
        if (!before || !have_same_surroundings(*before->land, *world.land)) {
            around = surroundings_of(*world.land);
            sky.reset();
        }
        if (!has_same_weather || !has_same_look) {
            sky.reset();
        }
        if (!sky || !has_same_land) {
            shading.reset();
        }
        if (!has_same_land) {
            land.reset();
        }
        if (!has_same_land || !has_same_look) {
            forest = forest_of(world, around);
            plants.reset();
        }
    }
};

WebBaker::WebBaker() : stages_(std::make_unique<Stages>()) {}
WebBaker::~WebBaker() = default;

WebScene WebBaker::bake(const World& world, const Task& task) {
    require_meshes(world);
    Stages& stages = *stages_;
    stages.forget_outdated(world);
    const Sky sky = sky_of(world.project.weather);
    Blobs kept;
    const auto run = [&](std::optional<Stages::Stage>& stage,
                         const std::function<nlohmann::json(BlobStore&)>& make) {
        if (!stage) {
            BlobStore own(stages.blobs);
            nlohmann::json json = make(own);
            stage = {std::move(json), own.blobs()};
        }
        kept.insert(stage->blobs.begin(), stage->blobs.end());
        return stage->json;
    };

    nlohmann::json manifest = places_of(world);
    manifest["sky"] =
        run(stages.sky, [&](BlobStore& store) { return sky_json(world, sky, store, task); });
    task.report("ground");
    manifest["ground"] = run(stages.shading, [&](BlobStore& store) {
        return shading_json(ground_shading_of(world, stages.around, sky), store);
    });
    manifest["batches"] = run(
        stages.land, [&](BlobStore& store) { return land_batches(world, stages.around, store); });
    task.report("trees");
    const nlohmann::json plants = run(stages.plants, [&](BlobStore& store) {
        return plant_copies(world, *stages.forest, store);
    });

    BlobStore store(stages.blobs);
    manifest["scatters"] = plant_scatters(world, *stages.forest, plants, stages.materials, store);
    add_built(manifest, landmarks_under(sky, world, task), stages.materials, store);
    task.report("collision");
    Batches solids("solid", 128.0F);
    for (const Collider& collider : colliders_of(world)) {
        solids.add(collider.mesh, "");
    }
    solids.store_in(manifest["batches"], store);
    manifest["water"] = stages.materials.add(world.materials()[MaterialId::water]);
    task.report("textures");
    manifest["materials"] = stages.materials.take_table(store);

    const std::string name = store.add_text(QByteArray::fromStdString(manifest.dump()));
    kept.insert(store.blobs().begin(), store.blobs().end());
    stages.blobs = kept;
    stages.last = world;
    return {name, std::move(kept)};
}

}  // namespace wend
