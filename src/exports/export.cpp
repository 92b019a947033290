#include "wend/exports/export.h"

#include <QDir>
#include <QFileInfo>

#include <fmt/core.h>

#include "wend/exports/drawings.h"
#include "wend/exports/features.h"
#include "wend/exports/heightmap.h"
#include "wend/exports/model.h"
#include "wend/exports/web.h"
#include "wend/files/heightmaps.h"
#include "wend/files/vectors.h"
#include "wend/world/mesh_limit.h"

#include "engines/engine.h"
#include "export_record.h"

namespace wend {
namespace {

using Files = std::vector<FileContents>;

bool is_engine(Target target) {
    return target == Target::unity || target == Target::unreal || target == Target::godot;
}

bool has_model(Target target) {
    return target == Target::glb || target == Target::obj || target == Target::vrml ||
           is_engine(target);
}

Files model_files(const World& world, const Export& order, const Task& task, Exported& told) {
    Model model;
    // An ElevationGrid can have no holes, so ground that tunnels enter is a mesh in VRML too.
    const bool has_tunnels = !bores_in(*world.land).empty();
    std::optional<std::size_t> grid_material;
    if (order.target == Target::vrml && !has_tunnels) {
        grid_material = add_ground_material(model, world, order.model, task);
    } else {
        add_ground(model, world, order.model,
                   order.target == Target::glb ? GroundDetail::near_mazes : GroundDetail::none,
                   task);
    }
    add_landmarks(model, world, Hulls::none, task);
    if (order.target == Target::glb) {
        add_cameras_and_sun(model, world);
    }
    if (order.model.trees) {
        add_trees(model, world,
                  order.target == Target::obj ? TreeForm::crossed_cards : TreeForm::whole);
    }
    if (order.target == Target::vrml) {
        return model_vrml(model, world, grid_material, order.path, task);
    }
    std::size_t triangles = 0;
    for (const Model::Shape& shape : model.shapes) {
        for (const Model::Piece& piece : shape.pieces) {
            triangles += piece.mesh.indices.size() / 3;
        }
    }
    told.summary = phrase("{} triangles, {} materials, the ground within {} m", triangles,
                          model.materials.size(), order.model.ground_error);
    return order.target == Target::obj ? model_obj(model, order.path, task)
                                       : Files{{order.path, model_glb(model, task)}};
}

std::optional<GeoPlace> place_of(const World& world, const Export& order) {
    const std::optional<GeoPlace>& own = world.project.landscape.place;
    if (own && !order.origin.isEmpty()) {
        throw bad_input(
            "The map has its place on the Earth from its heightmap, so give no origin.");
    }
    if (!own && order.origin.isEmpty() && order.target == Target::geo) {
        throw bad_input(
            "The map has no place on the Earth, so give the latitude and longitude of its "
            "north-west corner, as --origin 51.4063,-0.3375.");
    }
    return order.origin.isEmpty() ? own : place_from(order.origin, world.ground().bounds().size());
}

Files heightmap_file(const World& world, const Export& order, Exported& told) {
    const Heightfield ground = heightmap_of(world);
    told.summary = summary_of(ground);
    return {
        {order.path, encode_heightmap(ground, extension_of(order.path), place_of(world, order))}};
}

std::string next_step_after(const Export& order) {
    if (order.target != Target::godot) {
        return phrase("import.txt has the steps and the numbers to type");
    }
    return order.playable ? phrase("Open project.godot in Godot, and press Play")
                          : phrase("Drag landscape.tscn into a scene of your Godot project");
}

Files files_of(const World& world, const Export& order, const Task& task, Exported& told) {
    switch (order.target) {
    case Target::unity:
        return unity_folder(world, order.model, task);
    case Target::unreal:
        return unreal_folder(world, order.model, task);
    case Target::godot:
        return godot_folder(world, order, task);
    case Target::heightmap:
        return heightmap_file(world, order, told);
    case Target::geo:
        return {
            {order.path, park_geography(world, *place_of(world, order), extension_of(order.path))}};
    case Target::plan:
        return {{order.path,
                 print_park(world, order.print, order.close_up,
                            QFileInfo(order.path).completeBaseName(), extension_of(order.path))}};
    case Target::web:
        return {{order.path,
                 web_page(WebBaker().bake(world, task), QFileInfo(order.path).completeBaseName())}};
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
                                                                   {"json"},
                                                                   {"geojson", "kml", "gpx"},
                                                                   {"html", "htm"}}};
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
    } else if (has_model(order.target)) {
        settings = settings_of(order.model);
        std::erase_if(settings, [&](const Setting& setting) {
            return is_engine(order.target) &&
                   (setting.key == "ground-error" || setting.key == "texture-size");
        });
        if (order.target == Target::godot) {
            settings.push_back(
                {"playable", phrase("Playable"), SwitchField{&order.playable}, "",
                 phrase("Make the folder a whole Godot project, with a player and a finish")});
        }
    }
    return settings;
}

void check_destination(const Export& order) {
    if (is_engine(order.target)) {
        check_folder_destination(order.path);
    } else {
        check_destination(order.path);
    }
}

Exported write_export(const World& world, const Export& order, const Task& task) {
    Exported told;
    task.report("files");
    if (has_model(order.target)) {
        require_meshes(world);
    }
    Files files = files_of(world, order, task, told);
    task.report("writing");
    const auto protect = [&](MainFile main) {
        std::ranges::move(protect_artists_files(files, main), std::back_inserter(told.warnings));
    };
    if (is_engine(order.target)) {
        for (FileContents& file : files) {
            file.path = QDir(order.path).filePath(file.path);
        }
        std::erase_if(files, [](const FileContents& file) {
            return is_starter_file(file.path) && QFileInfo::exists(file.path);
        });
        protect(MainFile::named_by_us);
        write_folder(order.path, files);
        told.summary = next_step_after(order);
    } else {
        if (files.size() > 1) {
            protect(MainFile::named_by_user);
        }
        write_files(files);
    }
    return told;
}

}  // namespace wend
