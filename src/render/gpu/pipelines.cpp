#include "gpu/pipelines.h"

#include <cstddef>

#include "gpu/programs.h"
#include "uniforms.h"

namespace wend {
namespace {

using Stage = vk::ShaderStageFlagBits;
constexpr vk::ShaderStageFlags both_stages = Stage::eVertex | Stage::eFragment;
constexpr vk::PushConstantRange pushed{both_stages, 0, sizeof(DrawConstants)};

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

vk::raii::DescriptorSetLayout make_set_layout(const Gpu& gpu) {
    std::vector<vk::DescriptorSetLayoutBinding> bindings{
        {0, vk::DescriptorType::eUniformBuffer, 1, both_stages},
        {1, vk::DescriptorType::eStorageBuffer, 1, both_stages}};
    for (std::uint32_t image = 0; image < image_count; ++image) {
        bindings.push_back(
            {buffer_count + image, vk::DescriptorType::eCombinedImageSampler, 1, both_stages});
    }
    return {gpu.device, vk::DescriptorSetLayoutCreateInfo{}.setBindings(bindings)};
}

vk::PipelineColorBlendAttachmentState blending_for(PipelineDesc::Finish finish) {
    // The picture stays opaque, whatever alpha was used for.
    using Channel = vk::ColorComponentFlagBits;
    const vk::ColorComponentFlags colour = Channel::eR | Channel::eG | Channel::eB;
    return {
        .blendEnable = finish == PipelineDesc::Finish::blended ? VK_TRUE : VK_FALSE,
        .srcColorBlendFactor = vk::BlendFactor::eOne,
        .dstColorBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
        .colorWriteMask = finish == PipelineDesc::Finish::opaque ? colour | Channel::eA : colour};
}

}  // namespace

Pipelines::Pipelines(const Gpu& gpu, vk::Format format, vk::SampleCountFlagBits samples,
                     Quality quality)
    : gpu_(gpu),
      format_(format),
      samples_(samples),
      quality_(quality),
      set_layout_(make_set_layout(gpu)),
      layout_(gpu.device, vk::PipelineLayoutCreateInfo{}
                              .setSetLayouts(*set_layout_)
                              .setPushConstantRanges(pushed)) {}

void Pipelines::draw(const Commands& commands, const DrawList& list, const MeshCache& meshes,
                     const PassShape& pass) {
    vk::Pipeline bound;
    for (const Draw& draw : list.draws()) {
        // Every surface casts its shadow alike.
        const int variant = pass.cascade && draw.program == Program::surface ? 0 : draw.variant;
        const std::tuple key(draw.program, variant, pass.view_mask, pass.cascade.has_value());
        if (!compiled_.contains(key)) {
            compiled_.emplace(key, compile(draw, pass));
        }
        if (const vk::Pipeline wanted = *compiled_.at(key);
            std::exchange(bound, wanted) != wanted) {
            commands.bindPipeline(vk::PipelineBindPoint::eGraphics, wanted);
        }
        commands.pushConstants<DrawConstants>(*layout_, both_stages, 0,
                                              constants_for(draw, pass.cascade.value_or(0)));
        if (draw.mesh) {
            meshes.bind(commands, *draw.mesh);
            commands.drawIndexed(draw.index_count(), draw.copies, 0, 0, draw.first_instance);
        } else {
            commands.draw(3, 1, 0, 0);
        }
    }
}

vk::raii::Pipeline Pipelines::compile(const Draw& draw, const PassShape& pass) const {
    const bool casting = pass.cascade.has_value();
    const PipelineDesc desc = pipeline_desc_for(draw.program, draw.variant, casting);

    const std::array values{static_cast<std::uint32_t>(draw.variant),
                            static_cast<std::uint32_t>(quality_), casting ? VK_TRUE : VK_FALSE};
    const std::array<vk::SpecializationMapEntry, 3> entries{{{0, 0, 4}, {1, 4, 4}, {2, 8, 4}}};
    const auto constants =
        vk::SpecializationInfo{}.setMapEntries(entries).setData<std::uint32_t>(values);
    std::vector<vk::raii::ShaderModule> modules;
    std::vector<vk::PipelineShaderStageCreateInfo> stages;
    for (const auto& [stage, code] :
         {std::pair(Stage::eVertex, desc.vertex), {Stage::eFragment, desc.fragment}}) {
        if (!code.empty()) {
            modules.push_back(gpu_.device.createShaderModule(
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
        .cullMode = desc.has_backs ? vk::CullModeFlagBits::eNone : vk::CullModeFlagBits::eBack,
        .lineWidth = 1.0F};
    const auto sample_count = casting ? vk::SampleCountFlagBits::e1 : samples_;
    const vk::PipelineMultisampleStateCreateInfo samples{
        .rasterizationSamples = sample_count,
        .alphaToCoverageEnable = desc.finish == PipelineDesc::Finish::cutout &&
                                         sample_count != vk::SampleCountFlagBits::e1
                                     ? VK_TRUE
                                     : VK_FALSE};
    const vk::PipelineDepthStencilStateCreateInfo depth{
        .depthTestEnable = draw.program == Program::fade ? VK_FALSE : VK_TRUE,
        .depthWriteEnable = desc.finish == PipelineDesc::Finish::blended ? VK_FALSE : VK_TRUE,
        .depthCompareOp = vk::CompareOp::eGreaterOrEqual};
    const auto blending = blending_for(desc.finish);
    const vk::PipelineColorBlendStateCreateInfo blend{.attachmentCount = casting ? 0U : 1U,
                                                      .pAttachments = &blending};
    const std::array changing{vk::DynamicState::eViewport, vk::DynamicState::eScissor};
    const auto dynamic = vk::PipelineDynamicStateCreateInfo{}.setDynamicStates(changing);
    const vk::PipelineRenderingCreateInfo attachments{.viewMask = pass.view_mask,
                                                      .colorAttachmentCount = blend.attachmentCount,
                                                      .pColorAttachmentFormats = &format_,
                                                      .depthAttachmentFormat = depth_format};

    return gpu_.device.createGraphicsPipeline(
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
                  .layout = *layout_});
}

}  // namespace wend
