#include "wend/exports/export.h"

#include <QFileInfo>

#include <fmt/core.h>

#include "wend/exports/features.h"
#include "wend/exports/heightmap.h"
#include "wend/exports/model.h"
#include "wend/files/heightmaps.h"

#include "engines/engine.h"

namespace wend {
namespace {

using Files = std::vector<FileContents>;

Files model_files(const World& world, const Export& order, const Task& task, Exported& told) {
    Model model;
    const bool is_grid = order.target == Target::vrml;
    if (!is_grid) {
        add_ground(model, world, order.model, task);
    }
    const std::size_t ground_finish = add_ground_finish(model, world, order.model, task);
    add_landmarks(model, world, Hulls::none, task);
    if (order.model.trees) {
        add_trees(model, world,
                  order.target == Target::obj ? TreeForm::crossed_cards : TreeForm::whole);
    }
    if (is_grid) {
        if (world.land->roadworks && !bores_of(**world.land->roadworks).empty()) {
            told.warnings.emplace_back(
                phrase("An ElevationGrid has no holes, so the ground closes each tunnel's mouth."));
        }
        return model_vrml(model, world, ground_finish, order.path, task);
    }
    std::size_t triangles = 0;
    for (const Model::Shape& shape : model.shapes) {
        for (const Model::Piece& piece : shape.pieces) {
            triangles += piece.mesh.indices.size() / 3;
        }
    }
    told.summary = phrase("{} triangles, {} materials, the ground within {} m", triangles,
                          model.finishes.size(), order.model.ground_error);
    return order.target == Target::obj ? model_obj(model, order.path, task)
                                       : Files{{order.path, model_glb(model, task)}};
}

Files heightmap_file(const World& world, const QString& path, Exported& told) {
    const Heightfield ground = heightmap_of(world);
    told.summary = summary_of(ground);
    for (const Site& site : world.sites) {
        if (site.maze.walls.style == WallStyle::earthwork &&
            site.maze.walls.thickness < 1.5F * ground.spacing) {
            told.warnings.push_back(
                phrase("{}: samples {:.2g} m apart leave gaps in its earthworks, so raise the "
                       "resolution or thicken the walls.",
                       site.maze.name, ground.spacing));
        }
    }
    return {{path, encode_heightmap(ground, extension_of(path))}};
}

Files files_of(const World& world, const Export& order, const Task& task, Exported& told) {
    switch (order.target) {
    case Target::unity:
        return unity_folder(world, order.model, task);
    case Target::unreal:
        return unreal_folder(world, order.model, task);
    case Target::godot:
        return godot_folder(world, order.model, task);
    case Target::heightmap:
        return heightmap_file(world, order.path, told);
    case Target::plan:
        return {{order.path,
                 print_park(world, order.print, order.close_up,
                            QFileInfo(order.path).completeBaseName(), extension_of(order.path))}};
    case Target::features:
        return {{order.path, features_json(world)}};
    default:
        return model_files(world, order, task, told);
    }
}

}  // namespace

QStringList extensions_of(Target target) {
    const std::array<QStringList, target_names.size()> extensions{{{"glb"},
                                                                   {"obj"},
                                                                   {"wrl", "vrml"},
                                                                   {},
                                                                   {},
                                                                   {},
                                                                   heightmap_extensions(),
                                                                   {"pdf", "svg", "png"},
                                                                   {"json"}}};
    return extensions.at(static_cast<std::size_t>(target));
}

Settings settings_of(Export& order) {
    Settings settings;
    if (order.target == Target::plan) {
        settings = settings_of(order.print);
        std::erase_if(settings, [](const Setting& setting) {
            return setting.key == "line" || setting.key == "setting-out";
        });
        settings.push_back(
            {"close-up", phrase("Close up"), SwitchField{&order.close_up}, "",
             phrase("Show only the part of the map that has mazes, roads or markers")});
    } else if (order.target < Target::heightmap) {
        settings = settings_of(order.model);
        std::erase_if(settings, [&](const Setting& setting) {
            return setting.key == "ground-error"
                       ? order.target > Target::obj
                       : setting.key == "texture-size" && order.target > Target::vrml;
        });
    }
    return settings;
}

void check_destination(const Export& order) {
    if (extensions_of(order.target).isEmpty()) {
        check_folder_destination(order.path);
    } else {
        check_destination(order.path);
    }
}

Exported write_export(const World& world, const Export& order, const Task& task) {
    Exported told;
    task.report("files");
    Files files = files_of(world, order, task, told);
    task.report("writing");
    if (extensions_of(order.target).isEmpty()) {
        write_folder(order.path, std::move(files));
        told.summary = phrase("import.txt has the steps and the numbers to type");
    } else {
        write_files(files);
    }
    return told;
}

}  // namespace wend
