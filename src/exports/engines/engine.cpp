#include "engines/engine.h"

#include <cmath>

#include <fmt/ranges.h>

#include "wend/base/parallel.h"
#include "wend/exports/features.h"
#include "wend/exports/model.h"
#include "wend/files/pictures.h"

#include "models/texture_files.h"

namespace wend {

Sampling square_sampling(const Heightfield& ground, std::span<const int> sides) {
    const int samples =
        std::min(std::max(ground.heights.width(), ground.heights.height()), sides.back());
    const int side = *std::ranges::lower_bound(sides, samples);
    return {glm::ivec2(side), ground.bounds().size() / static_cast<float>(side - 1)};
}

float power_of_two_over(float least, float needed) {
    return std::exp2(std::ceil(std::log2(std::max(least, needed))));
}

EngineFolder::EngineFolder(const World& world, const Sampling& sampling,
                           const ModelSettings& settings, const Task& task)
    : world_(world), sampling_(sampling), settings_(settings), task_(task) {
    task.report("heightmap");
    heights_ = sample_heights(*world.land, sampling);
    mouths_ = tunnel_mouths_in(world, heights_, sampling);
}

Model EngineFolder::model(Hulls hulls) const {
    Model model;
    // With a second node at the top, no importer takes the first for the model itself.
    model.add({.name = "north_west_corner"});
    if (!mouths_.patches.indices.empty()) {
        model.add(
            {.name = "tunnel_mouths", .is_solid = true},
            {{mouths_.patches, add_ground_material(model, world_, {.texture_size = 2048}, task_)}});
    }
    add_landmarks(model, world_, hulls, task_);
    if (settings_.trees) {
        add_trees(model, world_, TreeForm::whole);
    }
    return model;
}

void EngineFolder::add(const QString& name, QByteArray bytes) {
    task_.report("files");
    files_.push_back({name, std::move(bytes)});
}

void EngineFolder::add(const Model& model) {
    add("model.glb", model_glb(model, task_));
}

void EngineFolder::add_packed_cover(const Sampling& sampling) {
    const Grid<CoverWeights> cover = sample_cover(*world_.land, sampling);
    for (const std::size_t first : {0U, 4U}) {
        const Picture packed = grid_of(cover.size(), [&](glm::ivec2 at) {
            const auto weight = [&](std::size_t i) -> std::uint8_t {
                return first + i < cover_names.size() ? cover[at].at(first + i) : 0;
            };
            return Colour{weight(0), weight(1), weight(2), weight(3)};
        });
        add(QString("cover_%1.png").arg(first / 4 + 1), png_of(image_with_alpha_of(packed)));
    }
}

void EngineFolder::add_separate_cover() {
    const Grid<CoverWeights> cover = sample_cover(*world_.land, sampling_);
    for (std::size_t i = 0; i < cover_names.size(); ++i) {
        const GreyPicture weights =
            grid_of(cover.size(), [&](glm::ivec2 at) { return cover[at].at(i); });
        add(QString::fromStdString(fmt::format("cover_{}.png", cover_names.at(i))),
            png_of(image_of(weights)));
    }
}

std::string EngineFolder::step_for_holes(std::string_view opening, ZAxis z_runs) const {
    const float south_edge = world_.ground().bounds().high.y;
    std::vector<Bounds> holes;
    for_each_place(mouths_.holes.size(), [&](glm::ivec2 sample) {
        if (mouths_.holes[sample] == 0) {
            return;
        }
        glm::vec2 point = sampling_.point_of(sample);
        point.y = z_runs == ZAxis::north ? std::max(south_edge - point.y, 0.0F) : point.y;
        const auto nearby = std::ranges::find_if(holes, [&](const Bounds& hole) {
            return hole.grown(10.0F * sampling_.spacing.x).contains(point);
        });
        (nearby == holes.end() ? holes.emplace_back() : *nearby).include(point);
    });
    std::string step = fmt::format("{} where holes.png is white, which is within\n", opening);
    for (const auto& [low, high] : holes) {
        step += fmt::format("     X {:.0f} to {:.0f}, Z {:.0f} to {:.0f}\n", low.x, high.x, low.y,
                            high.y);
    }
    return holes.empty() ? "" : step;
}

std::vector<FileContents> EngineFolder::finish(const std::string& steps) && {
    std::vector<std::string> sizes;
    for (std::size_t i = 0; i < cover_names.size(); ++i) {
        const Material material = material_of_cover(world_.materials(), i);
        TextureFiles files = texture_files_of(material);
        for (auto* const file : {&files.colour, &files.normals, &files.occlusion_roughness}) {
            if (!file->bytes.isEmpty()) {
                add(QString::fromStdString("layer_" + file->name), std::move(file->bytes));
            }
        }
        sizes.push_back(fmt::format("{} {:g}", material.name, material.size));
    }
    add("holes.png", png_of(image_of(mouths_.holes)));
    add("features.json", features_json(world_));
    const std::optional<float> sea = world_.water().sea_level;
    add("import.txt", QByteArray::fromStdString(fmt::format(
                          R"({}
Each layer_*.jpg is a map for one cover. The green of its normals is up, and its occlusion and
roughness are in red and green. They repeat after these many metres:
     {}
holes.png is white where the terrain must be cut away for a tunnel, and north is at its top.{}
features.json has the walls, paths, roads, water and trees, in metres: X east, Y up and Z south.
Heights in the engine are those in Wendscape.{}

Export into this folder again to update it. Files and nodes keep their names, and other files are
left alone. If the hills or the map have changed much, so may the numbers above.
)",
                          steps, fmt::join(sizes, ", "),
                          std::ranges::max(mouths_.holes.values()) > 0
                              ? "\nThe model's tunnel_mouths is the ground "
                                "round each portal, to close the holes' edges."
                              : " It is all black.",
                          sea ? fmt::format(" The sea is at {:g} m.", *sea) : "")));
    return std::move(files_);
}

}  // namespace wend
