#pragma once

#include "web_materials.h"

namespace wend {

// Each of these makes a part of what the viewer's manifest.ts describes.

/// Returns a manifest that has only the places where a visitor begins and ends.
[[nodiscard]] nlohmann::json places_of(const World& world);

[[nodiscard]] nlohmann::json sky_json(const World& world, const Sky& sky, BlobStore& store,
                                      const Task& task);
[[nodiscard]] nlohmann::json shading_json(GroundShading shading, BlobStore& store);
[[nodiscard]] nlohmann::json land_batches(const World& world, const Surroundings& around,
                                          BlobStore& store);

/// Returns the copies of the grass, and then those of each kind of tree, for `plant_scatters`.
[[nodiscard]] nlohmann::json plant_copies(const World& world, const Forest& forest,
                                          BlobStore& store);
[[nodiscard]] nlohmann::json plant_scatters(const World& world, const Forest& forest,
                                            const nlohmann::json& copies, WebMaterials& materials,
                                            BlobStore& store);

/// Adds the mazes, the roads, the water, the props and the lamps.
void add_built(nlohmann::json& manifest, const Model& model, WebMaterials& materials,
               BlobStore& store);

}  // namespace wend
