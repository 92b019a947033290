#include <draco/compression/decode.h>

#include "wend/base/failure.h"

#include "gltf_primitive.h"

namespace wend {

GltfPrimitive decode_draco(GltfFile& file, const JsonField& primitive, const JsonField& extension,
                           std::span<const std::string> wanted) {
    const std::string_view bytes = file.view(extension["bufferView"]);
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    draco::Mesh mesh;
    const auto damaged = [&] {
        return bad_input("the Draco data of {} is damaged.", primitive.place());
    };
    // Its counts were checked against the limits as the accessors gave them.
    const GltfCounts counts = counts_of(file, primitive);
    if (!draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh).ok() ||
        std::cmp_greater(mesh.num_faces(), counts.triangles) ||
        std::cmp_greater(mesh.num_points(), 3 * counts.triangles + counts.vertices)) {
        throw damaged();
    }

    GltfPrimitive read;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face)) {
            if (read.triangles.emplace_back(corner.value()) >= mesh.num_points()) {
                throw damaged();
            }
        }
    }
    for (const std::string& name : wanted) {
        if (name != "POSITION" && !extension["attributes"].has(name.c_str())) {
            continue;
        }
        const draco::PointAttribute* const attribute = mesh.GetAttributeByUniqueId(
            extension["attributes"][name.c_str()].count(0, most_in_a_model));
        const float divisor =
            divisor_of(file.item("accessors", primitive["attributes"][name.c_str()]));
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
            glm::vec4& value = read.attributes[name].emplace_back(0.0F);
            if (attribute == nullptr || attribute->mapped_index(point) >= attribute->size() ||
                !attribute->ConvertValue(attribute->mapped_index(point), 4, &value.x)) {
                throw damaged();
            }
            value /= attribute->normalized() ? 1.0F : divisor;
        }
    }
    return read;
}

}  // namespace wend
