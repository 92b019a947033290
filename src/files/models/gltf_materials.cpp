#include "gltf_materials.h"

#include <QBuffer>
#include <QImageReader>
#include <tuple>

#include "wend/base/failure.h"
#include "wend/files/textures.h"
#include "wend/materials/srgb.h"
#include "wend/materials/tiling.h"

#include "picture_layout.h"

namespace wend {
namespace {

constexpr std::int64_t most_pixels = 1 << 30;  ///< In all of a model's pictures.

/// `info` is a material's reference to a texture.
GltfMaterial coordinates_of(const JsonField& info) {
    const JsonField transform = info.object_of("extensions").object_of("KHR_texture_transform");
    const glm::vec2 scale = numbers_or(transform, "scale", glm::vec2(1.0F));
    const float angle = number_or(transform, "rotation", 0.0F);
    return {.uv_set = count_or(transform, "texCoord", count_or(info, "texCoord", 0)),
            .uv_transform = {scale.x * glm::vec2(std::cos(angle), -std::sin(angle)),
                             scale.y * glm::vec2(std::sin(angle), std::cos(angle)),
                             numbers_or(transform, "offset", glm::vec2(0.0F))}};
}

/// A cutout shows where its alpha is over a half, so the cutoff is moved there.
void move_cutoff(Picture& colour, float cutoff) {
    for (Colour& texel : colour.values()) {
        const float excess = static_cast<float>(texel.a) / 255.0F - cutoff;
        texel.a = cutoff <= 0.0F
                      ? 255
                      : byte_of(0.5F + 0.5F * excess / (excess < 0.0F ? cutoff : 1.001F - cutoff));
    }
}

Picture packed_of(Picture metal_roughness, const Picture& occlusion) {
    if (metal_roughness.empty()) {
        metal_roughness = Picture(occlusion.size(), untinted);
    }
    const Picture shade = stretched_to(occlusion, metal_roughness.size(), untinted);
    for_each_place(shade.size(), [&](glm::ivec2 at) { metal_roughness[at].r = shade[at].r; });
    return metal_roughness;
}

}  // namespace

const GltfMaterial& GltfMaterials::of(const JsonField& primitive) {
    const int index =
        primitive.has("material") ? file_.index_in("materials", primitive["material"]) : -1;
    if (!materials_.contains(index)) {
        materials_[index] = index >= 0 ? read(file_.list("materials")[index])
                                       : GltfMaterial{std::make_shared<const Material>(
                                             Material{.maps = Maps{}, .tint = glm::vec3(0.6F)})};
    }
    return materials_[index];
}

int GltfMaterials::image_of(const JsonField& object, const char* key,
                            const GltfMaterial& material) {
    if (!object.has(key)) {
        return -1;
    }
    const GltfMaterial own = coordinates_of(object[key]);
    const JsonField& texture = file_.item("textures", object[key]["index"]);
    const JsonField source = texture.has("source")
                                 ? texture
                                 : texture.object_of("extensions").object_of("EXT_texture_webp");
    return source.has("source") && own.uv_set == material.uv_set &&
                   own.uv_transform == material.uv_transform
               ? file_.index_in("images", source["source"])
               : -1;
}

Picture GltfMaterials::picture_of(int image) {
    if (image < 0) {
        return {};
    }
    const JsonField& field = file_.list("images")[image];
    const std::string_view bytes =
        field.has("uri") ? file_.bytes_at(field["uri"]) : file_.view(field["bufferView"]);
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    QImageReader reader(&buffer);
    const QByteArray format = reader.format();
    field.require(format == "png" || format == "jpeg" || format == "webp",
                  "a PNG, JPEG or WebP picture");

    const QSize size = reader.size();
    pixels_ += std::int64_t{size.width()} * size.height();
    if (std::max(size.width(), size.height()) > max_texture_side || pixels_ > most_pixels) {
        throw bad_input(
            "{} is past the limit of {} pixels a side, or of {} million in all, so scale it down.",
            field.place(), max_texture_side, most_pixels / 1'000'000);
    }
    const bool is_cut_off = format == "jpeg" ? is_cut_off_jpeg(buffer.data())
                                             : format == "png" && is_cut_off_png(buffer.data());
    QImage decoded = is_cut_off ? QImage() : reader.read();
    if (decoded.isNull()) {
        throw bad_input("the picture {} is cut off or damaged.", field.place());
    }

    // The more maps a model may have, the smaller each is kept.
    const auto maps =
        static_cast<double>(std::max(file_.list("images").size(), file_.list("materials").size()));
    const int side =
        4096 >> std::clamp(static_cast<int>(std::ceil(std::log2(maps) / 2.0)) - 1, 0, 5);
    decoded =
        decoded
            .scaled(size.boundedTo({side, side}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGBA8888);
    Picture picture({decoded.width(), decoded.height()});
    std::ranges::copy_n(reinterpret_cast<const Colour*>(decoded.constBits()),
                        std::ssize(picture.values()), picture.values().begin());
    return picture;
}

GltfMaterial GltfMaterials::read(const JsonField& field) {
    const JsonField pbr = field.object_of("pbrMetallicRoughness");
    const std::array uses{std::pair(pbr, "baseColorTexture"), std::pair(field, "normalTexture"),
                          std::pair(pbr, "metallicRoughnessTexture"),
                          std::pair(field, "occlusionTexture")};
    GltfMaterial made;
    for (const auto& [object, key] : uses) {
        if (object.has(key)) {
            made = coordinates_of(object[key]);
            break;
        }
    }
    std::array<int, 4> images{};
    std::ranges::transform(uses, images.begin(),
                           [&](const auto& use) { return image_of(use.first, use.second, made); });

    // Nothing is blended, so a blended picture is cut out where it is mostly clear.
    constexpr std::array<std::string_view, 3> modes{"OPAQUE", "MASK", "BLEND"};
    const std::size_t mode = field.has("alphaMode") ? field["alphaMode"].choice(modes) : 0;
    const glm::vec4 factor =
        glm::clamp(numbers_or(pbr, "baseColorFactor", glm::vec4(1.0F)), 0.0F, 1.0F);
    const float masked = number_or(field, "alphaCutoff", 0.5F) / std::max(factor.a, 1e-3F);
    const float cutoff =
        images[0] < 0 ? 0.0F : std::array{0.0F, std::min(masked, 1.0F), 0.3F}.at(mode);
    const float metalness = std::clamp(number_or(pbr, "metallicFactor", 1.0F), 0.0F, 1.0F);

    const std::tuple key(images, cutoff, metalness > 0.0F);
    if (!maps_.contains(key)) {
        Maps maps{picture_of(images[0]), picture_of(images[1])};
        move_cutoff(maps.colour, cutoff);
        if (images[2] >= 0 || images[3] >= 0) {
            maps.occlusion_roughness = packed_of(picture_of(images[2]), picture_of(images[3]));
        }
        maps_.emplace(key, std::move(maps));
    }
    Material material{.name = field.has("name") ? field["name"].text() : "",
                      .maps = maps_.at(key),
                      .tint = factor,
                      .opacity = mode == 2 ? factor.a : 1.0F,
                      .roughness = std::clamp(number_or(pbr, "roughnessFactor", 1.0F), 0.0F, 1.0F),
                      .metalness = metalness,
                      .is_cutout = cutoff > 0.0F,
                      .is_two_sided = field.has("doubleSided") && field["doubleSided"].truth()};
    if (const glm::vec3 glow =
            glm::clamp(numbers_or(field, "emissiveFactor", glm::vec3(0.0F)), 0.0F, 1.0F);
        std::max({glow.r, glow.g, glow.b}) > 0.5F && !field.has("emissiveTexture")) {
        material.shading = Shading::emissive;
        material.tint = glow;
    }
    made.material = std::make_shared<const Material>(std::move(material));
    return made;
}

}  // namespace wend
