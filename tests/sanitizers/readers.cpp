// For libFuzzer: the readers that are ours. READER names one, and fuzz.sh runs them in turn.

#include <QTemporaryDir>
#include <cassert>
#include <fstream>
#include <map>

#include <nlohmann/json.hpp>

#include "wend/base/failure.h"
#include "wend/files/heightmaps.h"
#include "wend/files/models.h"
#include "wend/files/project_file.h"
#include "wend/files/walks.h"
#include "wend/models/prop_model.h"
#include "wend/world/world.h"

#include "messages.h"
#include "picture_layout.h"

namespace wend {
namespace {

QString file_of(const QByteArray& bytes, const char* name) {
    static const QTemporaryDir folder;
    const QString path = folder.filePath(name);
    std::ofstream(path.toStdString(), std::ios::binary).write(bytes.data(), bytes.size());
    return path;
}

/// What is accepted must be saved whole, and must build. Only what is small is built, for speed.
void try_project(const QByteArray& bytes) {
    const Project project = decode_project(bytes, "fuzzed");
    const QByteArray saved = encode_project(project);
    try {
        assert(encode_project(decode_project(saved, "saved")) == saved);
    } catch (const Failure&) {
        assert(!"What was saved is refused.");
    }
    const auto is_small = [](const Maze& maze) { return bounds_of(maze).longest_side() < 40.0F; };
    const ReliefSettings& relief = project.landscape.relief;
    if (relief.resolution < 40 && project.landscape.bounds().longest_side() < 300.0F &&
        std::ranges::all_of(project.all<Maze>(), is_small)) {
        std::ignore = build_world(project);
    }
}

/// The test for a cut-off JPEG is left out, because it only runs libjpeg's decoder.
void try_picture(const QByteArray& bytes) {
    for (const auto is_cut_off :
         {is_cut_off_bmp, is_cut_off_gif, is_cut_off_pdf, is_cut_off_png, is_cut_off_tiff}) {
        is_cut_off(bytes);
    }
    std::ignore = size_of_bmp(bytes);
    assert(without_gain_map_references(bytes).size() == bytes.size());
    const int orientation = orientation_in_chunks(bytes);
    assert(orientation >= 1 && orientation <= 8);
}

void try_heightmap(const QByteArray& bytes) {
    const Heightmap map =
        read_heightmap(file_of(bytes, bytes.contains("ncols") ? "a.asc" : "a.r16"));
    assert(std::ranges::all_of(map.ground.heights.values(),
                               [](float height) { return std::abs(height) <= max_height; }));
}

void try_model(const QByteArray& bytes) {
    const std::shared_ptr<const PropModel> model = decoded({.file = bytes.toStdString()}).model;
    assert(model->height() > 0.0F && std::isfinite(model->outline.reach()));
}

/// Whatever is accepted must be fit to pass on to the other visitors.
void try_message(const QByteArray& bytes) {
    const std::optional<VisitorMessage> message = read_message(bytes.toStdString());
    if (const auto* const join = message ? std::get_if<JoinMessage>(&*message) : nullptr) {
        assert(!join->name.empty() && nlohmann::json(join->name).dump().size() < 200);
    } else if (message) {
        assert(nlohmann::json::accept(figure_json(1, std::get<PoseMessage>(*message).figure)));
    }
}

void try_walk(const QByteArray& bytes) {
    assert(!read_walk(file_of(bytes, "a.csv")).trail.empty());
}

}  // namespace
}  // namespace wend

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace wend;
    static const auto reader =
        std::map<QByteArray, void (*)(const QByteArray&)>{
            {"project", try_project}, {"picture", try_picture}, {"heightmap", try_heightmap},
            {"message", try_message}, {"model", try_model},     {"walk", try_walk}}
            .at(qgetenv("READER"));
    try {
        reader(QByteArray(bytes, static_cast<qsizetype>(size)));
    } catch (const Failure& refusal) {
        assert(refusal.cause() == Failure::Cause::input);
        return reader == try_project ? -1
                                     : 0;  // Not to be kept, or soon no project would be whole.
    }
    return 0;
}
