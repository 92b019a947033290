#include "scene_file.h"

#include <QRegularExpression>

#include <glm/gtc/color_space.hpp>

namespace wend {
namespace {

void append_properties(std::string& text, const Properties& properties) {
    for (const auto& [name, value] : properties) {
        text.append(name).append(" = ").append(value).push_back('\n');
    }
}

}  // namespace

std::string godot_string(std::string_view text) {
    QString escaped = QString::fromStdString(std::string(text));
    return '"' +
           escaped.replace('\\', "\\\\")
               .replace('"', "\\\"")
               .replace('\n', "\\n")
               .replace('\r', "\\r")
               .remove(QChar(0))
               .toStdString() +
           '"';
}

std::string godot_vector(glm::vec3 vector) {
    return fmt::format("Vector3({}, {}, {})", vector.x, vector.y, vector.z);
}

std::string godot_transform(const glm::mat4& transform) {
    std::string text = "Transform3D(";
    for (int row = 0; row < 3; ++row) {
        text +=
            fmt::format("{}, {}, {}, ", transform[0][row], transform[1][row], transform[2][row]);
    }
    return text + fmt::format("{}, {}, {})", transform[3].x, transform[3].y, transform[3].z);
}

std::string godot_transform_of(const Model::Node& node) {
    return godot_transform(Model().transform_of(node));
}

std::string godot_colour(glm::vec3 linear, float alpha) {
    const glm::vec3 colour = glm::convertLinearToSRGB(linear);
    return fmt::format("Color({:.4f}, {:.4f}, {:.4f}, {})", colour.r, colour.g, colour.b, alpha);
}

std::string SceneFile::add_external(std::string_view type, const std::string& path) {
    const auto [entry, is_new] = external_numbers_.try_emplace(path, external_numbers_.size() + 1);
    if (is_new) {
        externals_ += fmt::format("[ext_resource type=\"{}\" path={} id=\"{}\"]\n", type,
                                  godot_string(path), entry->second);
    }
    return fmt::format("ExtResource(\"{}\")", entry->second);
}

std::string SceneFile::add_resource(std::string_view type, const Properties& properties) {
    const std::string id = fmt::format("{}_{}", type, ++resource_count_);
    resources_ += fmt::format("\n[sub_resource type=\"{}\" id=\"{}\"]\n", type, id);
    append_properties(resources_, properties);
    return fmt::format("SubResource(\"{}\")", id);
}

std::string SceneFile::add_node(const std::string& parent, const std::string& name,
                                std::string_view type, const Properties& properties,
                                const std::string& group) {
    static const QRegularExpression forbidden(R"([.:@/"%\\\x00-\x1f])");
    const std::string wanted =
        name.empty() ? "_" : QString::fromStdString(name).replace(forbidden, "_").toStdString();
    const auto path_of = [&](const std::string& own) {
        return parent == "." ? own : parent + '/' + own;
    };
    std::string own = wanted;
    for (int copy = 2; !paths_.insert(path_of(own)).second; ++copy) {
        own = fmt::format("{} {}", wanted, copy);
    }
    nodes_ += fmt::format("\n[node name={} type=\"{}\"{}{}]\n", godot_string(own), type,
                          parent.empty() ? "" : " parent=" + godot_string(parent),
                          group.empty() ? "" : fmt::format(" groups=[{}]", godot_string(group)));
    append_properties(nodes_, properties);
    return parent.empty() ? "." : path_of(own);
}

QByteArray SceneFile::bytes() const {
    return QByteArray::fromStdString("[gd_scene format=4]\n\n" + externals_ + resources_ + nodes_);
}

}  // namespace wend
