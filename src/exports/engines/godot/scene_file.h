#pragma once

#include <QByteArray>
#include <map>
#include <set>

#include "wend/baking/model.h"

namespace wend {

// These write values in the text form of Godot 4.3 and later.

[[nodiscard]] std::string godot_string(std::string_view text);
[[nodiscard]] std::string godot_vector(glm::vec3 vector);
[[nodiscard]] std::string godot_transform(const glm::mat4& transform);

/// Returns the transform of a node that has no parent.
[[nodiscard]] std::string godot_transform_of(const Model::Node& node);

/// Godot's colours are in sRGB.
[[nodiscard]] std::string godot_colour(glm::vec3 linear, float alpha = 1.0F);

/// Each is a name and a value in that form.
using Properties = std::vector<std::pair<std::string, std::string>>;

/// A .tscn as it is written. A resource must be added before any that refers to it.
class SceneFile {
public:
    /// Both return the value by which to refer to the resource. `path` is from the scene's own
    /// folder.
    std::string add_external(std::string_view type, const std::string& path);
    std::string add_resource(std::string_view type, const Properties& properties);

    /// Returns the node's path. The root has no parent, and the path ".". A name is changed as far
    /// as Godot needs.
    std::string add_node(const std::string& parent, const std::string& name, std::string_view type,
                         const Properties& properties = {}, const std::string& group = {});

    [[nodiscard]] QByteArray bytes() const;

private:
    std::map<std::string, std::size_t> external_numbers_;
    std::size_t resource_count_ = 0;
    std::set<std::string> paths_;
    std::string externals_;
    std::string resources_;
    std::string nodes_;
};

}  // namespace wend
