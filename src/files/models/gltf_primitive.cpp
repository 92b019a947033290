#include "gltf_primitive.h"

#include <QtEndian>
#include <numeric>

#include "wend/base/failure.h"

namespace wend {
namespace {

// The modes of a primitive that are made of triangles.
constexpr int triangle_list = 4;
constexpr int triangle_strip = 5;
constexpr int triangle_fan = 6;

struct ComponentType {
    int code;
    std::size_t size;
    float greatest;
    double (*read)(const char*);
};

template <typename Number>
constexpr ComponentType component_type(int code) {
    return {
        code, sizeof(Number),
        std::is_integral_v<Number> ? static_cast<float>(std::numeric_limits<Number>::max()) : 1.0F,
        [](const char* bytes) { return static_cast<double>(qFromLittleEndian<Number>(bytes)); }};
}

const ComponentType& component_type_of(const JsonField& accessor) {
    static constexpr std::array types{component_type<qint8>(5120),   component_type<quint8>(5121),
                                      component_type<qint16>(5122),  component_type<quint16>(5123),
                                      component_type<quint32>(5125), component_type<float>(5126)};
    const JsonField code = accessor["componentType"];
    const std::span known(types);
    const auto found =
        std::ranges::find(known, code.count(0, most_in_a_model), &ComponentType::code);
    code.require(found != known.end(), "one of glTF's types of number");
    return *found;
}

/// Calls `take` with the index of each element, that of each of its components, and their value.
template <typename Take>
void read_elements(GltfFile& file, const JsonField& source, const ComponentType& type,
                   std::size_t components, std::size_t count, const Take& take) {
    const std::string_view bytes = file.view(source["bufferView"]);
    const std::size_t offset = count_or(source, "byteOffset", 0);
    const std::size_t size = components * type.size;
    const std::size_t stride = std::max<std::size_t>(
        count_or(file.item("bufferViews", source["bufferView"]), "byteStride", 0), size);
    if (count > 0 && offset + (count - 1) * stride + size > bytes.size()) {
        throw bad_input("{} reaches past the end of its buffer view, so the model is damaged.",
                        source.place());
    }
    for (std::size_t element = 0; element < count; ++element) {
        for (std::size_t component = 0; component < components; ++component) {
            take(element, component,
                 type.read(&bytes[offset + element * stride + component * type.size]));
        }
    }
}

/// `take` is as for `read_elements`. A sparse accessor gives some elements again.
template <typename Take>
void read_accessor(GltfFile& file, const JsonField& accessor, const Take& take) {
    constexpr std::array<std::string_view, 4> shapes{"SCALAR", "VEC2", "VEC3", "VEC4"};
    const ComponentType& type = component_type_of(accessor);
    const std::size_t components = accessor["type"].choice(shapes) + 1;
    const int count = accessor["count"].count(0, most_in_a_model);
    if (accessor.has("bufferView")) {
        read_elements(file, accessor, type, components, count, take);
    }
    if (accessor.has("sparse")) {
        const JsonField sparse = accessor["sparse"];
        std::vector<std::size_t> places(sparse["count"].count(0, count));
        read_elements(file, sparse["indices"], component_type_of(sparse["indices"]), 1,
                      places.size(), [&](std::size_t i, std::size_t, double place) {
                          if (std::isnan(place) || place < 0.0 || place >= count) {
                              sparse.require(false, "within its accessor");
                          }
                          places[i] = static_cast<std::size_t>(place);
                      });
        read_elements(file, sparse["values"], type, components, places.size(),
                      [&](std::size_t i, std::size_t component, double value) {
                          take(places[i], component, value);
                      });
    }
}

GltfValues read_values(GltfFile& file, const JsonField& accessor, int count) {
    accessor["count"].require(accessor["count"].count(0, most_in_a_model) == count,
                              "that of the positions");
    GltfValues values(count, {0.0F, 0.0F, 0.0F, 1.0F});
    const float divisor = divisor_of(accessor);
    read_accessor(file, accessor, [&](std::size_t i, std::size_t component, double value) {
        values[i][static_cast<int>(component)] = static_cast<float>(value) / divisor;
    });
    return values;
}

std::vector<std::uint32_t> read_indices(GltfFile& file, const JsonField& primitive, int vertices) {
    if (!primitive.has("indices")) {
        std::vector<std::uint32_t> all(vertices);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    const JsonField& accessor = file.item("accessors", primitive["indices"]);
    std::vector<std::uint32_t> indices(accessor["count"].count(0, most_in_a_model));
    read_accessor(file, accessor, [&](std::size_t i, std::size_t, double index) {
        if (std::isnan(index) || index < 0.0 || index >= vertices) {
            throw bad_input("{} names a vertex that is not there, so the model is damaged.",
                            accessor.place());
        }
        indices[i] = static_cast<std::uint32_t>(index);
    });
    return indices;
}

std::vector<std::uint32_t> triangles_of(std::vector<std::uint32_t> indices, int mode) {
    if (mode == triangle_list) {
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 2; i < indices.size(); ++i) {
        const bool is_fan = mode == triangle_fan;
        triangles.insert(triangles.end(), {indices[is_fan ? 0 : i - 2 + i % 2],
                                           indices[is_fan ? i - 1 : i - 1 - i % 2], indices[i]});
    }
    return triangles;
}

}  // namespace

float divisor_of(const JsonField& accessor) {
    return accessor.has("normalized") && accessor["normalized"].truth()
               ? component_type_of(accessor).greatest
               : 1.0F;
}

GltfCounts counts_of(GltfFile& file, const JsonField& primitive) {
    const int mode = count_or(primitive, "mode", triangle_list);
    if ((mode != triangle_list && mode != triangle_strip && mode != triangle_fan) ||
        !primitive["attributes"].has("POSITION")) {
        return {};
    }
    const auto count_at = [&](const JsonField& index) {
        return file.item("accessors", index)["count"].count(0, std::numeric_limits<int>::max());
    };
    const int vertices = count_at(primitive["attributes"]["POSITION"]);
    const int corners = primitive.has("indices") ? count_at(primitive["indices"]) : vertices;
    const int triangles = mode == triangle_list ? corners / 3 : corners - 2;
    return vertices == 0 || triangles <= 0 ? GltfCounts{} : GltfCounts{vertices, triangles};
}

GltfPrimitive read_primitive(GltfFile& file, const JsonField& primitive,
                             std::span<const std::string> wanted) {
    if (const JsonField extensions = primitive.object_of("extensions");
        extensions.has("KHR_draco_mesh_compression")) {
        return decode_draco(file, primitive, extensions["KHR_draco_mesh_compression"], wanted);
    }
    const JsonField attributes = primitive["attributes"];
    const auto vertices = static_cast<int>(counts_of(file, primitive).vertices);
    GltfPrimitive read{.triangles = triangles_of(read_indices(file, primitive, vertices),
                                                 count_or(primitive, "mode", triangle_list))};
    for (const std::string& name : wanted) {
        if (attributes.has(name.c_str())) {
            read.attributes[name] =
                read_values(file, file.item("accessors", attributes[name.c_str()]), vertices);
        }
    }
    return read;
}

}  // namespace wend
