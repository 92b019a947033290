#include "engines/engine.h"

#include <cmath>

#include <fmt/format.h>

#include "wend/base/parallel.h"
#include "wend/exports/features.h"
#include "wend/exports/model.h"
#include "wend/files/pictures.h"

#include "models/pictures.h"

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
    : world_(world), sampling_(sampling), settings_(settings), task_(task), holes_(sampling.size) {
    task.report("heightmap");
    heights_ = sample_heights(*world.land, sampling);
    if (world.land->roadworks) {
        bores_ = bores_of(**world.land->roadworks);
    }
    for (const Bore& bore : bores_) {
        const Bounds near = bounds_of(Polyline{{bore.from.x, bore.from.z}, {bore.to.x, bore.to.z}})
                                .grown(bore.half_width + 1.0F);
        for_each_place(glm::max(glm::ivec2(near.low / sampling.spacing), 0),
                       glm::min(glm::ivec2(near.high / sampling.spacing) + 1, sampling.size - 1),
                       [&](glm::ivec2 sample) {
                           if (const Mesh square = square_at(sample);
                               pierced(square, {&bore, 1}) != square) {
                               for_each_place(sample, sample + 2,
                                              [&](glm::ivec2 corner) { holes_[corner] = 255; });
                           }
                       });
    }
}

Mesh EngineFolder::square_at(glm::ivec2 sample) const {
    constexpr float sunk = 0.02F;  // Otherwise it would flicker against the terrain.
    const Heightfield& ground = world_.ground();
    const auto corner = [&](int x, int y) {
        const glm::vec2 point = sampling_.point_of(sample + glm::ivec2(x, y));
        return Vertex{.position = {point.x, heights_[sample + glm::ivec2(x, y)] - sunk, point.y},
                      .normal = ground.normal_at(ground.sample_at(point)),
                      .uv = point / ground.bounds().size()};
    };
    Mesh square;
    square.add_face({corner(0, 0), corner(0, 1), corner(1, 0)});
    square.add_face({corner(1, 0), corner(0, 1), corner(1, 1)});
    return square;
}

Model EngineFolder::model(Hulls hulls) const {
    Model model;
    // With a second node at the top, no importer takes the first for the model itself.
    model.add({.name = "north_west_corner"});
    Mesh patches;
    for_each_place(sampling_.size - 1, [&](glm::ivec2 at) {
        if (holes_[at] + holes_[at + grid_sides[0]] + holes_[at + grid_sides[1]] + holes_[at + 1] >
            0) {
            patches.append(square_at(at));
        }
    });
    if (!patches.indices.empty()) {
        model.add({.name = "tunnel_mouths", .is_solid = true},
                  {{pierced(patches, bores_),
                    add_ground_material(model, world_, {.texture_size = 2048}, task_)}});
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
    for_each_place(holes_.size(), [&](glm::ivec2 sample) {
        if (holes_[sample] == 0) {
            return;
        }
        glm::vec2 point = sampling_.point_of(sample);
        point.y = z_runs == ZAxis::north ? south_edge - point.y : point.y;
        const auto near = std::ranges::find_if(holes, [&](const Bounds& hole) {
            return hole.grown(10.0F * sampling_.spacing.x).contains(point);
        });
        (near == holes.end() ? holes.emplace_back() : *near).include(point);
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
    add("holes.png", png_of(image_of(holes_)));
    add("features.json", features_json(world_));
    const std::optional<float> sea = world_.water().sea_level;
    add("import.txt",
        QByteArray::fromStdString(fmt::format(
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
            std::ranges::max(holes_.values()) > 0 ? "\nThe model's tunnel_mouths is the ground "
                                                    "round each portal, to close the holes' edges."
                                                  : " It is all black.",
            sea ? fmt::format(" The sea is at {:g} m.", *sea) : "")));
    return std::move(files_);
}

}  // namespace wend
