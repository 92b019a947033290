#include "gpu/pipeline_cache.h"

#include <fmt/format.h>

#include "wend/base/cache.h"

namespace wend {

PipelineCache::PipelineCache(const Gpu& gpu) : gpu_(gpu) {
    // A driver ignores the data of its other versions, and so replaces them.
    const vk::PhysicalDeviceProperties device = gpu.physical.getProperties();
    name_ = fmt::format("pipelines-{:x}-{:x}", device.vendorID, device.deviceID);
    const std::string bytes = read_cached(name_);
    cache_ = gpu.device.createPipelineCache(
        {.initialDataSize = bytes.size(), .pInitialData = bytes.data()});
}

vk::raii::Pipeline PipelineCache::compile(const vk::GraphicsPipelineCreateInfo& info) {
    ++unsaved_;
    return gpu_.device.createGraphicsPipeline(cache_, info);
}

std::size_t PipelineCache::save() {
    const std::size_t count = unsaved_.exchange(0);
    if (count > 0) {
        const std::vector<std::uint8_t> bytes = cache_.getData();
        write_cached(name_, std::string(bytes.begin(), bytes.end()));
    }
    return count;
}

}  // namespace wend
