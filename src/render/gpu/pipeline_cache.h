#pragma once

#include <atomic>
#include <string>

#include "gpu/gpu.h"

namespace wend {

/// The driver's compiled pipelines, kept on disk from one run to the next.
class PipelineCache {
public:
    explicit PipelineCache(const Gpu& gpu);

    /// Any thread may call it.
    [[nodiscard]] vk::raii::Pipeline compile(const vk::GraphicsPipelineCreateInfo& info);

    /// Writes the cache if anything has been compiled since the last call, and returns how much.
    std::size_t save();

private:
    const Gpu& gpu_;
    std::string name_;
    vk::raii::PipelineCache cache_ = nullptr;
    std::atomic<std::size_t> unsaved_ = 0;
};

}  // namespace wend
