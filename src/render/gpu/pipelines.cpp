#include "gpu/pipelines.h"

#include <cstddef>

#include "gpu/programs.h"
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
            .colorWriteMask = Channel::eR | Channel::eG | Channel::eB | Channel::eA};
}

}  // namespace

void Pipelines::draw(const Commands& commands, std::span<const Draw> draws, std::uint32_t view_mask,
                     int cascade) {
    vk::Pipeline bound;
    const Material* bound_material = nullptr;
    for (const Draw& draw : draws) {
        const std::tuple key(draw.program, draw.variant, view_mask);
        if (!compiled_.contains(key)) {
            compiled_.emplace(key, compile(draw, view_mask));
        }
        if (const vk::Pipeline wanted = *compiled_.at(key);
            std::exchange(bound, wanted) != wanted) {
            commands.bindPipeline(vk::PipelineBindPoint::eGraphics, wanted);
        }
        if (draw.material && std::exchange(bound_material, draw.material) != draw.material) {
            resources_.bindings.bind_draw_set(commands,
                                              resources_.materials.set_of(*draw.material));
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
}

vk::raii::Pipeline Pipelines::compile(const Draw& draw, std::uint32_t view_mask) const {
    const bool casting = formats_.colour == vk::Format::eUndefined;
    const PipelineDesc desc = pipeline_desc_for(draw.program, draw.variant, casting);

    const std::array values{static_cast<std::uint32_t>(draw.variant),
                            static_cast<std::uint32_t>(resources_.quality),
                            casting ? VK_TRUE : VK_FALSE};
    const std::array<vk::SpecializationMapEntry, 3> entries{{{0, 0, 4}, {1, 4, 4}, {2, 8, 4}}};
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
    if (draw.mesh) {
        input.setVertexBindingDescriptions(vertex_buffers)
            .setVertexAttributeDescriptions(vertex_attributes);
    }
    const vk::PipelineInputAssemblyStateCreateInfo assembly{
        .topology = vk::PrimitiveTopology::eTriangleList};
    const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
    const vk::PipelineRasterizationStateCreateInfo raster{
        .depthClampEnable = casting ? VK_TRUE : VK_FALSE,
        .cullMode = desc.is_two_sided ? vk::CullModeFlagBits::eNone : vk::CullModeFlagBits::eBack,
        .lineWidth = 1.0F};

    const vk::PipelineMultisampleStateCreateInfo samples{
        .rasterizationSamples = formats_.samples,
        .alphaToCoverageEnable = desc.blending == PipelineDesc::Blending::cutout &&
                                         formats_.samples != vk::SampleCountFlagBits::e1
                                     ? VK_TRUE
                                     : VK_FALSE};
    const vk::PipelineDepthStencilStateCreateInfo depth{
        .depthTestEnable = formats_.depth == vk::Format::eUndefined ? VK_FALSE : VK_TRUE,
        .depthWriteEnable =
            desc.blending == PipelineDesc::Blending::premultiplied ? VK_FALSE : VK_TRUE,
        .depthCompareOp = vk::CompareOp::eGreaterOrEqual};
    const auto blending = blending_for(desc.blending);
    const vk::PipelineColorBlendStateCreateInfo blend{.attachmentCount = casting ? 0U : 1U,
                                                      .pAttachments = &blending};
    const std::array changing{vk::DynamicState::eViewport, vk::DynamicState::eScissor};
    const auto dynamic = vk::PipelineDynamicStateCreateInfo{}.setDynamicStates(changing);
    const vk::PipelineRenderingCreateInfo attachments{.viewMask = view_mask,
                                                      .colorAttachmentCount = blend.attachmentCount,
                                                      .pColorAttachmentFormats = &formats_.colour,
                                                      .depthAttachmentFormat = formats_.depth};

    return resources_.gpu.device.createGraphicsPipeline(
        nullptr, {.pNext = &attachments,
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
