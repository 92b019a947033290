#include "migrations.h"

#include <array>

#include "wend/files/project_file.h"

namespace wend {
namespace {

/// What each setting was in format 1 if a file left it out.
constexpr auto format_1_defaults = R"({
    "relief": {"height": 120.0, "roughness": 0.5, "size": 1024.0, "form": "flat",
        "fractal": "diamond-square", "seed": 1, "resolution": 513},
    "landscape": {"erosion": 0.0, "scree": 0.0, "smoothing": 0, "sea-level": "none",
        "forest": 0.0, "snow-line": 200.0},
    "weather": {"hour": 14.5, "haze": 0.3, "cloud-cover": 0.35, "cloud-height": 700.0,
        "wind": 4.0, "wind-from": 250.0, "exposure": 0.0, "mist": 0.0},
    "stroke": {"brush": "raise", "radius": 30.0, "strength": 0.5, "species": "any"},
    "mountains": {"radius": 180.0, "height": 110.0, "profile": "spline", "roughness": 0.5,
        "at": [0.0, 0.0], "seed": 1},
    "springs": {"flow": 2.0, "max-lake-depth": "none", "at": [0.0, 0.0]},
    "roads": {"width": 5.0, "paving": "asphalt", "max-grade": 10.0, "min-radius": 12.0,
        "max-cut": 6.0, "no-bridges": false, "no-tunnels": false, "shoulder": 22.0,
        "longest-span": 400.0, "mask": 4, "slope-cost": 0.8, "curve-cost": 1.5,
        "earthwork-cost": 2.5, "forest-cost": 0.6, "water-cost": 1.0, "crowding-cost": 2.0,
        "sharing-cost": 0.25, "bridge-cost": 7.0, "bridge-slope-cost": 1.5,
        "bridge-curve-cost": 5.0, "bridge-height-cost": 0.15, "bridge-depth-cost": 1.0,
        "tunnel-cost": 11.0, "tunnel-slope-cost": 3.0, "tunnel-depth-cost": 0.04},
    "waves": {"height": 0.6, "speed": 4.0, "roughness": 0.4, "at": [0.0, 0.0]},
    "markers": {"yaw": 0.0, "at": [0.0, 0.0]},
    "placement": {"ground": "level", "at": [0.0, 0.0], "rotate": 0.0},
    "walls": {"corridor": 2.0, "wall": 0.5, "wall-height": 2.4, "style": "hedge", "ruin": 0.0,
    "outer-height": "none"},
    "grid": {"tiling": "square", "crossings": 0, "rooms": 0,
             "cells": [12, 12], "algorithm": "prim", "braid": 0.0, "difficulty": "medium",
        "seed": 0},
    "circular": {"braid": 0.0,
                 "radius": 18.0, "entrances": 3, "pattern": "gates", "difficulty": "medium",
        "seed": 0},
    "freestyle": {"area": [45.0, 35.0], "braid": 0.0, "difficulty": "medium", "seed": 0},
    "sketch": {"threshold": "auto", "fill": "auto", "ink": "walls", "reading": "auto",
        "checked": false, "perspective": "straighten"}})";

/// Returns null if `parent` is no object, or has no such key.
Json* member_of(Json& parent, const char* key) {
    return parent.contains(key) ? &parent[key] : nullptr;
}

void fill_in(Json* object, const Json& defaults) {
    if (object != nullptr && object->is_object()) {
        for (const auto& [key, value] : defaults.items()) {
            if (!object->contains(key)) {
                (*object)[key] = value;
            }
        }
    }
}

template <typename Change>
void for_each_item(Json& parent, const char* key, const Change& change) {
    if (Json* const list = member_of(parent, key); list != nullptr && list->is_array()) {
        for (Json& item : *list) {
            if (item.is_object()) {
                change(item);
            }
        }
    }
}

/// Asks for each point of a flat list to be attached to whatever it is at.
void attach_points(Json& object, const char* key) {
    const Json points = object.value(key, Json());
    Json anchors = Json::array();
    for (std::size_t i = 0; points.is_array() && i + 1 < points.size(); i += 2) {
        if (points[i].is_number() && points[i + 1].is_number()) {
            anchors.push_back({{"at", {points[i], points[i + 1]}}, {"to", "nearest"}});
        }
    }
    object["anchors"] = std::move(anchors);
}

/// A key that format 1 did not have was some other program's, and is kept under another name.
void set_aside(Json& object, const char* key) {
    if (object.contains(key)) {
        Json foreign = object[key];
        object.erase(key);
        object[std::string(key) + "-from-format-1"] = std::move(foreign);
    }
}

void set_aside_in(Json* object, std::initializer_list<const char*> keys) {
    if (object == nullptr) {
        return;
    }
    for (const char* const key : keys) {
        set_aside(*object, key);
    }
}

/// Format 2 has anchors, roads' courses, props, lakes, cameras and a theme. A road with no course
/// is routed, as all were.
void from_1_to_2(Json& file) {
    const Json defaults = Json::parse(format_1_defaults);
    file.emplace("weather", Json::object());
    set_aside_in(&file, {"theme", "materials", "assets", "props", "lakes"});
    for_each_item(file, "markers",
                  [](Json& marker) { set_aside_in(&marker, {"tags", "height", "pitch", "lens"}); });
    for (const char* const list : {"mazes", "mountains", "springs", "roads", "waves", "markers"}) {
        for_each_item(file, list, [](Json& object) {
            set_aside(object, "hidden");
            set_aside(object, "locked");
        });
    }
    file["theme"] = {{"name", "plain"}};
    fill_in(member_of(file, "weather"), defaults["weather"]);
    if (Json* const landscape = member_of(file, "landscape")) {
        fill_in(landscape, defaults["landscape"]);
        set_aside_in(member_of(*landscape, "heightmap"), {"place"});
        fill_in(landscape->contains("heightmap") ? nullptr : landscape, defaults["relief"]);
        for_each_item(*landscape, "strokes",
                      [&](Json& stroke) { fill_in(&stroke, defaults["stroke"]); });
    }
    for (const char* const list : {"mountains", "springs", "roads", "waves", "markers"}) {
        for_each_item(file, list, [&](Json& object) { fill_in(&object, defaults[list]); });
    }
    for_each_item(file, "mazes", [&](Json& maze) {
        set_aside(maze, "mask-text");
        fill_in(member_of(maze, "placement"), defaults["placement"]);
        fill_in(member_of(maze, "walls"), defaults["walls"]);
        if (maze.value("kind", Json()) == "grid") {
            set_aside_in(member_of(maze, "recipe"), {"tiling", "crossings", "rooms"});
            set_aside_in(member_of(maze, "layout"), {"tiles", "crossings"});
        } else {
            set_aside_in(member_of(maze, "recipe"), {"braid"});
            set_aside_in(
                maze.value("kind", Json()) == "circular" ? member_of(maze, "layout") : nullptr,
                {"paths"});
        }
        for (const char* const kind : {"grid", "circular", "freestyle", "sketch"}) {
            fill_in(maze.value("kind", Json()) == kind ? member_of(maze, "recipe") : nullptr,
                    defaults[kind]);
        }
    });
    for_each_item(file, "roads", [](Json& road) { attach_points(road, "stops"); });
    for_each_item(file, "markers", [](Json& marker) { attach_points(marker, "at"); });
}

/// Each of these takes one version to the next, beginning with version 1.
constexpr std::array migrations{from_1_to_2};
static_assert(migrations.size() == project_format_version - 1);

}  // namespace

void migrate(Json& file, int version) {
    for (; version < project_format_version; ++version) {
        migrations.at(version - 1)(file);
    }
}

}  // namespace wend
