#pragma once

#include <QByteArray>

#include <nlohmann/json.hpp>

#include "wend/base/geometry.h"

namespace wend {

template <typename Number>
QByteArray bytes_of(std::initializer_list<Number> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()),
            static_cast<qsizetype>(numbers.size() * sizeof(Number))};
}

inline std::string data_uri(const QByteArray& bytes) {
    return "data:application/octet-stream;base64," + bytes.toBase64().toStdString();
}

/// The positions, the uvs and the indices of an upright square of one metre, which faces +Z.
inline QByteArray square_buffer() {
    return bytes_of<float>({0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, /* uv */ 0, 1, 1, 1, 1, 0, 0, 0}) +
           bytes_of<std::uint16_t>({0, 1, 2, 0, 2, 3});
}

inline nlohmann::json square_gltf() {
    nlohmann::json gltf = nlohmann::json::parse(R"({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
        "materials": [{"name": "../red", "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1], "metallicFactor": 0}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"},
                      {"bufferView": 0, "byteOffset": 80, "componentType": 5123, "count": 6, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 92}], "buffers": [{"byteLength": 92}]})");
    gltf["buffers"][0]["uri"] = data_uri(square_buffer());
    return gltf;
}

inline QByteArray text_of(const nlohmann::json& gltf) {
    return QByteArray::fromStdString(gltf.dump());
}

}  // namespace wend
