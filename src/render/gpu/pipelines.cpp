#include "gpu/pipelines.h"

#include <algorithm>
#include <cstddef>

#include "wend/base/parallel.h"

#include "uniforms.h"

namespace wend {
namespace {

using Stage = vk::ShaderStageFlagBits;
constexpr std::array<vk::VertexInputBindingDescription, 2> vertex_buffers{
    {{0, sizeof(Vertex), vk::VertexInputRate::eVertex},
     {1, sizeof(InstanceData), vk::VertexInputRate::eInstance}}};
constexpr std::array<vk::VertexInputAttributeDescription, 7> vertex_attributes{{
    {0, 0, vk::Format::eR32G32B32Sfloat, offsetof(Vertex, position)},
    {1, 0, vk::Format::eR32G32B32Sfloat, offsetof(Vertex, normal)},
    {2, 0, vk::Format::eR8G8B8A8Unorm, offsetof(Vertex, colour)},
    {3, 0, vk::Format::eR32Sfloat, offsetof(Vertex, floor)},
    {4, 0, vk::Format::eR32G32Sfloat, offsetof(Vertex, uv)},
    {5, 1, vk::Format::eR32G32B32A32Sfloat, offsetof(InstanceData, a)},
    {6, 1, vk::Format::eR32G32B32A32Sfloat, offsetof(InstanceData, b)},
}};

vk::PipelineColorBlendAttachmentState blending_for(PipelineDesc::Blending blending) {
    using Channel = vk::ColorComponentFlagBits;
    return {.blendEnable = blending == PipelineDesc::Blending::premultiplied ? VK_TRUE : VK_FALSE,
            .srcColorBlendFactor = vk::BlendFactor::eOne,
            .dstColorBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
            .srcAlphaBlendFactor = vk::BlendFactor::eOne,
            .dstAlphaBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
            .colorWriteMask = Channel::eR | Channel::eG | Channel::eB | Channel::eA};
}

}  // namespace

vk::SampleCountFlagBits samples_for(const Gpu& gpu, Quality quality) {
    const auto limits = gpu.physical.getProperties().limits;
    const auto wanted = static_cast<vk::SampleCountFlagBits>(budget_for(quality).samples);
    return limits.framebufferColorSampleCounts & limits.framebufferDepthSampleCounts &
                   limits.sampledImageColorSampleCounts & limits.sampledImageDepthSampleCounts &
                   wanted
               ? wanted
               : vk::SampleCountFlagBits::e4;
}

Pipelines::Pipelines(const RenderResources& resources, const PassFormats& formats)
    : resources_(resources),
      formats_(formats),
      view_masks_(resources.view_masks.begin(), resources.view_masks.end()) {
    if (formats.purpose == PassPurpose::shadow) {
        view_masks_ = {0};
    }
}

Pipelines::Key Pipelines::key_of(const Draw& draw, Quality quality, std::uint32_t view_mask) const {
    Key key{draw.program, draw.variant, draw.is_lamplit, quality, view_mask};
    if (formats_.colour == vk::Format::eUndefined) {
        // Every material but a cutout has the same depth, and so they share one pipeline.
        const bool is_plain =
            draw.program == Program::surface && (draw.variant & glsl::cutout_feature) == 0;
        key.variant = is_plain ? 0 : draw.variant;
        key.is_lamplit = false;
    }
    if (formats_.purpose == PassPurpose::shadow || formats_.purpose == PassPurpose::reflection) {
        key.quality = Quality::low;
    }
    return key;
}

void Pipelines::compile(std::span<const Draw> draws, Quality quality) {
    std::vector<Key> missing;
    for (const std::uint32_t view_mask : view_masks_) {
        for (const Draw& draw : draws) {
            if (const Key key = key_of(draw, quality, view_mask);
                !compiled_.contains(key) && std::ranges::count(missing, key) == 0) {
                missing.push_back(key);
            }
        }
    }
    std::vector<std::optional<vk::raii::Pipeline>> built(missing.size());
    parallel_for(static_cast<int>(missing.size()), [&](int i) { built[i] = build(missing[i]); });
    for (std::size_t i = 0; i < missing.size(); ++i) {
        compiled_.emplace(missing[i], std::move(*built[i]));
    }
}

void Pipelines::render(const Commands& commands, const PassTargets& targets,
                       std::span<const Draw> draws, Quality quality, int cascade) {
    compile(draws, quality);
    for (const std::uint32_t view_mask : view_masks_) {
        begin_pass(commands, targets.size,
                   {.viewMask = view_mask,
                    .colorAttachmentCount = targets.colour ? 1U : 0U,
                    .pColorAttachments = targets.colour,
                    .pDepthAttachment = targets.depth});
        vk::Pipeline bound;
        const Material* bound_material = nullptr;
        for (const Draw& draw : draws) {
            if (const vk::Pipeline wanted = *compiled_.at(key_of(draw, quality, view_mask));
                std::exchange(bound, wanted) != wanted) {
                commands.bindPipeline(vk::PipelineBindPoint::eGraphics, wanted);
            }
            if (draw.material && std::exchange(bound_material, draw.material) != draw.material) {
                resources_.bindings.bind_draw_set(
                    commands, resources_.materials.set_of(
                                  *draw.material, key_of(draw, quality, view_mask).quality));
            }
            commands.pushConstants<DrawConstants>(resources_.bindings.layout(), both_stages, 0,
                                                  constants_for(draw, cascade));
            if (draw.mesh) {
                resources_.meshes.bind(commands, *draw.mesh);
                commands.drawIndexed(draw.index_count(), draw.copies, 0, 0, draw.first_instance);
            } else {
                commands.draw(3, 1, 0, 0);
            }
        }
        commands.endRendering();
    }
}

vk::raii::Pipeline Pipelines::build(const Key& key) const {
    const bool casting = formats_.purpose == PassPurpose::shadow;
    const bool mirrored = formats_.purpose == PassPurpose::reflection;
    const vk::SampleCountFlagBits view_samples = samples_for(resources_.gpu, key.quality);
    const PipelineDesc desc = pipeline_desc_for({key.program, key.variant}, formats_.purpose,
                                                view_samples != vk::SampleCountFlagBits::e1);

    // These are in the order of their numbers in frame.glsl.
    const std::array<std::uint32_t, 6> values{static_cast<std::uint32_t>(key.variant),
                                              static_cast<std::uint32_t>(key.quality),
                                              casting ? VK_TRUE : VK_FALSE,
                                              mirrored ? VK_TRUE : VK_FALSE,
                                              key.is_lamplit ? VK_TRUE : VK_FALSE,
                                              static_cast<std::uint32_t>(view_samples)};
    std::array<vk::SpecializationMapEntry, values.size()> entries;
    for (std::uint32_t i = 0; i < entries.size(); ++i) {
        entries.at(i) = vk::SpecializationMapEntry{i, 4 * i, 4};
    }
    const auto constants =
        vk::SpecializationInfo{}.setMapEntries(entries).setData<std::uint32_t>(values);
    std::vector<vk::raii::ShaderModule> modules;
    std::vector<vk::PipelineShaderStageCreateInfo> stages;
    for (const auto& [stage, code] :
         {std::pair(Stage::eVertex, desc.vertex), {Stage::eFragment, desc.fragment}}) {
        if (!code.empty()) {
            modules.push_back(resources_.gpu.device.createShaderModule(
                {.codeSize = code.size_bytes(), .pCode = code.data()}));
            stages.push_back({.stage = stage,
                              .module = *modules.back(),
                              .pName = "main",
                              .pSpecializationInfo = &constants});
        }
    }

    vk::PipelineVertexInputStateCreateInfo input;
    if (desc.has_mesh) {
        input.setVertexBindingDescriptions(vertex_buffers)
            .setVertexAttributeDescriptions(vertex_attributes);
    }
    const vk::PipelineInputAssemblyStateCreateInfo assembly{
        .topology = vk::PrimitiveTopology::eTriangleList};
    const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
    const vk::PipelineRasterizationStateCreateInfo raster{
        .depthClampEnable = casting ? VK_TRUE : VK_FALSE,
        .cullMode = desc.is_two_sided ? vk::CullModeFlagBits::eNone : vk::CullModeFlagBits::eBack,
        .frontFace = mirrored ? vk::FrontFace::eClockwise : vk::FrontFace::eCounterClockwise,
        .lineWidth = 1.0F};

    const vk::PipelineMultisampleStateCreateInfo samples{
        .rasterizationSamples =
            formats_.is_multisampled ? view_samples : vk::SampleCountFlagBits::e1,
        .alphaToCoverageEnable = desc.blending == PipelineDesc::Blending::cutout &&
                                         formats_.is_multisampled &&
                                         view_samples != vk::SampleCountFlagBits::e1
                                     ? VK_TRUE
                                     : VK_FALSE};
    const vk::PipelineDepthStencilStateCreateInfo depth{
        .depthTestEnable = formats_.depth == vk::Format::eUndefined ? VK_FALSE : VK_TRUE,
        .depthWriteEnable =
            desc.blending == PipelineDesc::Blending::premultiplied ? VK_FALSE : VK_TRUE,
        .depthCompareOp = vk::CompareOp::eGreaterOrEqual};
    const auto blending = blending_for(desc.blending);
    const vk::PipelineColorBlendStateCreateInfo blend{
        .attachmentCount = formats_.colour == vk::Format::eUndefined ? 0U : 1U,
        .pAttachments = &blending};
    const std::array changing{vk::DynamicState::eViewport, vk::DynamicState::eScissor};
    const auto dynamic = vk::PipelineDynamicStateCreateInfo{}.setDynamicStates(changing);
    const vk::PipelineRenderingCreateInfo attachments{.viewMask = key.view_mask,
                                                      .colorAttachmentCount = blend.attachmentCount,
                                                      .pColorAttachmentFormats = &formats_.colour,
                                                      .depthAttachmentFormat = formats_.depth};

    return resources_.pipeline_cache.compile(
        {.pNext = &attachments,
         .stageCount = static_cast<std::uint32_t>(stages.size()),
         .pStages = stages.data(),
         .pVertexInputState = &input,
         .pInputAssemblyState = &assembly,
         .pViewportState = &viewport,
         .pRasterizationState = &raster,
         .pMultisampleState = &samples,
         .pDepthStencilState = &depth,
         .pColorBlendState = &blend,
         .pDynamicState = &dynamic,
         .layout = resources_.bindings.layout()});
}

}  // namespace wend
