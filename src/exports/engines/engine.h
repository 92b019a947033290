#pragma once

#include "wend/baking/ground_sampling.h"
#include "wend/exports/export.h"
#include "wend/files/bytes.h"

#include "tunnel_mouths.h"

// docs/exports.md gives the rules of each engine, and where they come from.

namespace wend {

enum class ZAxis : std::uint8_t { south, north };

/// An engine's folder, as it is filled. Its paths are within it.
class EngineFolder {
public:
    /// `sampling` is the lattice of the engine's terrain.
    EngineFolder(const World& world, const Sampling& sampling, const ModelSettings& settings,
                 const Task& task);

    [[nodiscard]] const Grid<float>& heights() const { return heights_; }

    /// Returns everything but the ground, and a patch of ground for each hole that a tunnel needs
    /// in the terrain.
    [[nodiscard]] Model model(Hulls hulls) const;

    void add(const QString& name, QByteArray bytes);
    void add(const Model& model);

    /// Adds cover_1.png and cover_2.png, with a weight in each channel.
    void add_packed_cover(const Sampling& sampling);

    /// Adds cover_grass.png and so on, in grey, on the terrain's lattice.
    void add_separate_cover();

    /// Returns lines that begin with `opening` and say where to cut. There are none without a
    /// tunnel.
    [[nodiscard]] std::string step_for_holes(std::string_view opening, ZAxis z_runs) const;

    /// Adds the files that every engine gets, and import.txt, which has `steps` and then describes
    /// them.
    [[nodiscard]] std::vector<FileContents> finish(const std::string& steps) &&;

private:
    const World& world_;
    Sampling sampling_;
    const ModelSettings& settings_;
    const Task& task_;
    Grid<float> heights_;
    TunnelMouths mouths_;
    std::vector<FileContents> files_;
};

/// Covers the map with the least of `sides` that has as many samples as `ground`, or with the last.
[[nodiscard]] Sampling square_sampling(const Heightfield& ground, std::span<const int> sides);

/// Returns the least power of two that is no less than either.
[[nodiscard]] float power_of_two_over(float least, float needed);

[[nodiscard]] std::vector<FileContents> unity_folder(const World& world,
                                                     const ModelSettings& settings,
                                                     const Task& task);
[[nodiscard]] std::vector<FileContents> unreal_folder(const World& world,
                                                      const ModelSettings& settings,
                                                      const Task& task);
[[nodiscard]] std::vector<FileContents> godot_folder(const World& world, const Export& order,
                                                     const Task& task);

/// Whether a file is written only if it is missing, because the engine or the artist may change it.
[[nodiscard]] bool is_starter_file(const QString& path);

}  // namespace wend
