#include "wend/files/models.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

#include "wend/base/failure.h"
#include "wend/files/pictures.h"
#include "wend/files/project_file.h"
#include "wend/models/prop_model.h"

#include "scratch.h"
#include "support/gardens.h"
#include "support/gltf_samples.h"

namespace wend {
namespace {

struct ModelFolder : Scratch {
    [[nodiscard]] ImportedModel read(const nlohmann::json& gltf) const {
        put("a.gltf", text_of(gltf));
        return read_model(path("a.gltf"));
    }

    /// Its left half is clear, and its right half a third opaque.
    [[nodiscard]] nlohmann::json with_picture(nlohmann::json gltf) const {
        Picture picture({2, 1}, {0, 200, 0, 0});
        picture[{1, 0}].a = 85;
        put("a leaf.png", png_of(image_with_alpha_of(picture)));
        gltf["images"] = {{{"uri", "a%20leaf.png"}}};
        gltf["textures"] = {{{"source", 0}}};
        gltf["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = {{"index", 0}};
        return gltf;
    }
};

QByteArray glb_of(nlohmann::json gltf, const QByteArray& binary) {
    gltf["buffers"][0].erase("uri");
    const auto chunk = [](const char* type, QByteArray bytes) {
        bytes.append((4 - bytes.size() % 4) % 4, ' ');
        return bytes_of({static_cast<std::uint32_t>(bytes.size())}) + QByteArray(type, 4) + bytes;
    };
    const QByteArray chunks = chunk("JSON", text_of(gltf)) + chunk("BIN", binary);
    return "glTF" + bytes_of<std::uint32_t>({2, static_cast<std::uint32_t>(chunks.size() + 12)}) +
           chunks;
}

const Mesh& mesh_in(const ImportedModel& imported, std::size_t piece = 0) {
    return *imported.model->lods.front().pieces.at(piece).mesh;
}

TEST_CASE_METHOD(ModelFolder,
                 "nodes move, turn, scale and mirror their meshes, which keep their materials") {
    nlohmann::json gltf = square_gltf();
    gltf["nodes"] = nlohmann::json::parse(R"([
        {"scale": [2, 3, 2], "children": [1, 2]},
        {"mesh": 0, "scale": [-1, 1, 1]},
        {"mesh": 1, "rotation": [0, 0.70710678, 0, 0.70710678], "translation": [2, 1, 0]}])");
    gltf["meshes"][1] = gltf["meshes"][0];
    gltf["meshes"][1]["primitives"][0]["material"] = 1;
    gltf["materials"][1] = {{"doubleSided", true}};
    const ImportedModel model = read(gltf);

    CHECK(glm::distance(mesh_in(model, 0).low, {-2, 0, 0}) < 1e-4F);
    CHECK(glm::distance(mesh_in(model, 1).low, {4, 3, -2}) < 1e-4F);
    CHECK(model.model->height() == Approx(6));
    const std::vector<Vertex> mirrored = mesh_in(model, 0).face_at(0);
    CHECK(glm::cross(mirrored[1].position - mirrored[0].position,
                     mirrored[2].position - mirrored[0].position)
              .z > 0);
    CHECK(mesh_in(model, 1).vertices.front().normal.x == Approx(1));
    CHECK(model.model->lods.front().pieces[0].own->tint == glm::vec3(1, 0, 0));
    CHECK(model.model->lods.front().pieces[1].own->is_two_sided);
}

TEST_CASE_METHOD(ModelFolder, "an alpha mask keeps its cutoff, and a texture its transform") {
    nlohmann::json gltf = with_picture(square_gltf());
    const auto [cutoff, shows] = GENERATE(table<double, bool>({{0.2, true}, {0.5, false}}));
    gltf["materials"][0].update({{"alphaMode", "MASK"}, {"alphaCutoff", cutoff}});
    gltf["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]
        ["KHR_texture_transform"] = {
            {"offset", {0, 1}}, {"rotation", 1.57079633}, {"scale", {0.5, 0.5}}};
    const ImportedModel model = read(gltf);

    const Material& material = *model.model->lods.front().pieces.front().own;
    CHECK(material.is_cutout);
    CHECK(material.maps->colour[{0, 0}].a < 128);
    CHECK((material.maps->colour[{1, 0}].a > 128) == shows);
    // This is the extension's own example, which shows the lower left quarter of a picture.
    for (const Vertex& vertex : mesh_in(model).vertices) {
        CHECK(glm::distance(vertex.uv, {0.5F - 0.5F * vertex.position.y,
                                        1 - 0.5F * vertex.position.x}) < 1e-4F);
    }
}

TEST_CASE_METHOD(ModelFolder, "a Draco mesh is unpacked") {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int position =
        builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    const std::array<float, 9> corners{0, 0, 0, 2, 0, 0, 0, 5, 0};
    builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), corners.data(), &corners[3],
                                      &corners[6]);
    draco::EncoderBuffer buffer;
    REQUIRE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());

    nlohmann::json gltf = square_gltf();
    gltf["extensionsRequired"] = {"KHR_draco_mesh_compression"};
    gltf["meshes"][0]["primitives"][0]["extensions"]["KHR_draco_mesh_compression"] = {
        {"bufferView", 0}, {"attributes", {{"POSITION", 0}}}};
    gltf["bufferViews"][0]["byteLength"] = buffer.size();
    gltf["buffers"][0]["uri"] = data_uri({buffer.data(), static_cast<qsizetype>(buffer.size())});
    CHECK(mesh_in(read(gltf)).high == glm::vec3(2, 5, 0));

    gltf["bufferViews"][0]["byteLength"] = buffer.size() / 2;
    CHECK_THROWS_WITH(read(gltf), says("Draco data"));
}

TEST_CASE_METHOD(ModelFolder, "a model is stored once with its files, and opens without them") {
    nlohmann::json gltf = with_picture(square_gltf());
    put("a.bin", square_buffer());
    gltf["buffers"][0]["uri"] = "a.bin";
    Project project = small_garden();
    for (int copy = 0; copy < 3; ++copy) {
        project = with_added(project,
                             Prop{.model = read(gltf), .shape = {{9, 9}}, .tags = {{"a\"", "é"}}});
    }
    project = with_added(project, Prop{.model = BuiltinProp::signpost,
                                       .text = "In",
                                       .rule = PropRule{.host = 1, .omitted = {{1, {0.5F, 2}}}}});
    const QByteArray saved = encode_project(project);
    REQUIRE(QFile::remove(path("a.bin")));

    CHECK(saved.count(square_buffer().toBase64()) == 1);
    const Project opened = decode_project(saved, "saved");
    CHECK(opened.all<Prop>() == project.all<Prop>());
    CHECK(mesh_in(std::get<ImportedModel>(opened.all<Prop>().front().model)).indices.size() == 6);
}

TEST_CASE_METHOD(ModelFolder, "a model reads nothing outside its own folder") {
    const Scratch elsewhere;
    elsewhere.put("secret.bin", square_buffer());
    REQUIRE(QFile::link(elsewhere.path("secret.bin"), path("link.bin")));
    const std::string absolute = elsewhere.path("secret.bin").toStdString();
    const std::string up =
        QDir(path(".")).relativeFilePath(elsewhere.path("secret.bin")).toStdString();
    for (const std::string& uri :
         {absolute, "file://" + absolute, up, "%2E%2E" + up.substr(2), std::string("link.bin"),
          std::string("https://example.invalid/a.bin")}) {
        nlohmann::json gltf = square_gltf();
        gltf["buffers"][0]["uri"] = uri;
        CHECK_THROWS_WITH(read(gltf), says("outside its own folder"));
    }
}

TEST_CASE_METHOD(ModelFolder,
                 "a model that is damaged, too large or too new is refused with the cause") {
    const auto [pointer, value, cause] = GENERATE(table<const char*, const char*, const char*>(
        {{"/extensionsRequired", R"(["KHR_texture_basisu"])",
          "needs the extension KHR_texture_basisu"},
         {"/asset/version", R"("1.0")", "glTF 1.0"},
         {"/accessors/2/count", "15000003", "limit of 5 million triangles"},
         {"/accessors/0/count", "2000000000", "256 MiB"},
         {"/accessors/0/byteOffset", "80", "accessors[0] reaches past"},
         {"/accessors/0/count", "3", "names a vertex that is not there"},
         {"/bufferViews/0/byteLength", "93", "past the end of its buffer"},
         {"/nodes/0/children", "[0]", "inside itself"},
         {"/nodes/0/mesh", "7", "nodes[0].mesh must be"},
         {"/nodes/0/scale", "[0, 0, 0]", "no triangles"},
         {"/buffers/0/uri", R"("gone.bin")", R"("gone.bin", which is missing)"}}));
    nlohmann::json gltf = square_gltf();
    gltf[nlohmann::json::json_pointer(pointer)] = nlohmann::json::parse(value);
    CHECK_THROWS_WITH(read(gltf), says("a.gltf: ") && says(cause));
}

TEST_CASE_METHOD(ModelFolder, "nodes may be nested as deep as the limit, and no deeper") {
    const auto nested = [](int depth) {
        nlohmann::json gltf = square_gltf();
        for (int node = 0; node < depth; ++node) {
            gltf["nodes"][node] = node + 1 < depth ? nlohmann::json{{"children", {node + 1}}}
                                                   : nlohmann::json{{"mesh", 0}};
        }
        return gltf;
    };
    CHECK(read(nested(64)).model->height() == 1);
    CHECK_THROWS_WITH(read(nested(65)), says("limit of 64"));
}

TEST_CASE(
    "a .glb that is cut off anywhere is refused, and one with any byte changed is read or "
    "refused") {
    const std::string whole = glb_of(square_gltf(), square_buffer()).toStdString();
    CHECK(decoded({.file = whole}).model->height() == 1);
    int refusals = 0;
    Random random(1);
    for (std::size_t at = 0; at < whole.size(); ++at) {
        CHECK_THROWS_AS(decoded({.file = whole.substr(0, at)}), Failure);
        std::string changed = whole;
        changed[at] =
            static_cast<char>(random.chance(0.5F) ? '0' + random.below(10) : random.below(256));
        try {
            const float height = decoded({.file = changed}).model->height();
            CHECK(std::isfinite(height));
        } catch (const Failure&) {
            ++refusals;
        }
    }
    CHECK(refusals > 100);
}

}  // namespace
}  // namespace wend
