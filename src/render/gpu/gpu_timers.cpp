#include "gpu/gpu_timers.h"

namespace wend {
namespace {

constexpr std::uint32_t stamp_count = pass_names.size() + 1;

template <std::size_t count>
std::array<std::uint64_t, count> results_of(const vk::raii::QueryPool& pool) {
    return pool
        .getResult<std::array<std::uint64_t, count>>(
            0, count, sizeof(std::uint64_t),
            vk::QueryResultFlagBits::e64 | vk::QueryResultFlagBits::eWait)
        .second;
}

}  // namespace

GpuTimers::GpuTimers(const Gpu& gpu)
    : nanoseconds_a_tick_(gpu.physical.getProperties().limits.timestampPeriod),
      tick_bits_(gpu.physical.getQueueFamilyProperties().at(gpu.queue_family).timestampValidBits) {
    if (tick_bits_ > 0) {
        timestamps_ = gpu.device.createQueryPool(
            {.queryType = vk::QueryType::eTimestamp, .queryCount = stamp_count});
    }
    if (gpu.physical.getFeatures().pipelineStatisticsQuery == VK_TRUE) {
        fragments_ = gpu.device.createQueryPool(
            {.queryType = vk::QueryType::ePipelineStatistics,
             .queryCount = 1,
             .pipelineStatistics = vk::QueryPipelineStatisticFlagBits::eFragmentShaderInvocations});
    }
}

void GpuTimers::begin_frame(const Commands& commands) {
    passes_ended_ = 0;
    if (timestamps_) {
        commands.resetQueryPool(**timestamps_, 0, stamp_count);
        commands.writeTimestamp2(use::Stage::eAllCommands, **timestamps_, 0);
    }
    if (fragments_) {
        commands.resetQueryPool(**fragments_, 0, 1);
        commands.beginQuery(**fragments_, 0, {});
    }
}

void GpuTimers::end_pass(const Commands& commands) {
    ++passes_ended_;
    if (timestamps_) {
        commands.writeTimestamp2(use::Stage::eAllCommands, **timestamps_, passes_ended_);
    }
    if (fragments_ && passes_ended_ == pass_names.size()) {
        commands.endQuery(**fragments_, 0);
    }
}

void GpuTimers::read_into(FrameFigures& figures) const {
    if (timestamps_) {
        const std::array stamps = results_of<stamp_count>(*timestamps_);
        auto& milliseconds = figures.milliseconds.emplace();
        for (std::size_t pass = 0; pass < milliseconds.size(); ++pass) {
            const std::uint64_t ticks =
                (stamps[pass + 1] - stamps[pass]) & (~0ULL >> (64 - tick_bits_));
            milliseconds[pass] = 1e-6 * nanoseconds_a_tick_ * static_cast<double>(ticks);
        }
    }
    if (fragments_) {
        figures.fragments = results_of<1>(*fragments_).front();
    }
}

}  // namespace wend
