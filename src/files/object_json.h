#pragma once

#include "wend/project/project.h"

#include "assets.h"

// An object's id, name, tags and anchors are written for every kind alike. The rest is written by
// these, so a kind that is no `Pin` does not compile until it has a pair of its own.

namespace wend {

inline constexpr int highest_id = 1'000'000'000;

template <Pin Object>
void write_fields(Object pin, Json& object, AssetWriter& /*assets*/) {
    object.update(json_of(settings_of(pin.shape)));
}

template <Pin Object>
void read_fields(const JsonField& field, Object& pin, AssetReader& /*assets*/) {
    field.read_into(settings_of(pin.shape));
}

void write_fields(Maze maze, Json& object, AssetWriter& assets);
void read_fields(const JsonField& field, Maze& maze, AssetReader& assets);

void write_fields(DugLake lake, Json& object, AssetWriter& assets);
void read_fields(const JsonField& field, DugLake& lake, AssetReader& assets);

void write_fields(Road road, Json& object, AssetWriter& assets);
void read_fields(const JsonField& field, Road& road, AssetReader& assets);

void write_fields(Prop prop, Json& object, AssetWriter& assets);
void read_fields(const JsonField& field, Prop& prop, AssetReader& assets);

/// Gives `object` its key "tags", if there are any.
void write_tags(const Tags& tags, Json& object);
[[nodiscard]] Tags read_tags(const JsonField& object);

[[nodiscard]] Json json_of(const std::vector<Anchor>& anchors);

/// `field` is the object. `project` must have its mazes already. A point that a script has moved
/// away from its anchor is attached anew.
[[nodiscard]] std::vector<Anchor> read_anchors(const JsonField& field,
                                               std::span<const glm::vec2> points,
                                               const Project& project);

}  // namespace wend
