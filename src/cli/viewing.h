#pragma once

#include "wend/render/quality.h"
#include "wend/scene/staging.h"
#include "wend/world/mesh_limit.h"

#include "command.h"

namespace wend {

// What `render` and `vr` have in common.

/// Reads `--quality`.
class QualityFlag {
public:
    explicit QualityFlag(const Command& command) : command_(command) {
        command.optional_setting(
            {"quality", "", ChoiceField{&quality_, quality_names}, "",
             "Detail, range and smoothness; by default what suits the graphics device"});
    }

    [[nodiscard]] std::optional<Quality> chosen() const {
        return command_.given("quality") ? std::optional(quality_) : std::nullopt;
    }

private:
    Command command_;
    Quality quality_ = Quality::medium;
};

/// Builds the world and the scene, or throws a Failure if any maze is too large to be shown.
[[nodiscard]] inline Staged stage_whole(const Project& project, const Task& task = {}) {
    std::ranges::for_each(project.all<Maze>(), [](const Maze& maze) { require_standing(maze); });
    const auto world = std::make_shared<const World>(build_world(project, nullptr, task));
    require_meshes(*world);
    return {world, std::make_shared<const Scene>(build_scene(*world, {}, task))};
}

}  // namespace wend
