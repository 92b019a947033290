#pragma once

#include <span>
#include <vector>

#include "gpu/pipelines.h"

namespace wend {

/// Where a frame is drawn. Each image has a layer for each eye.
struct RenderTarget {
    vk::Image image;
    vk::ImageView view;
    glm::ivec2 size;  ///< It is measured from the top left corner, and the image may be larger.
    vk::Image depth_image;  ///< It may be null. Otherwise it is given the scene's depth.
    vk::ImageView depth_view;
};

/// An image that one pass makes and a later one uses.
struct AttachmentImage {
    vk::Image image;
    vk::ImageView view;
    glm::ivec2 size;

    /// Describes it to a pass that clears it to zero, or with `eLoad` draws over what it holds.
    [[nodiscard]] vk::RenderingAttachmentInfo as(const Use& use, vk::AttachmentLoadOp load) const {
        return {.imageView = view,
                .imageLayout = use.layout,
                .loadOp = load,
                .storeOp = vk::AttachmentStoreOp::eStore};
    }
};

/// One frame, as it is handed from pass to pass.
struct FrameState {
    Commands& commands;
    const ViewContext& context;
    const RenderTarget& target;
    const Samplers& samplers;
    int reduction;  ///< Clouds and reflections have this many times fewer pixels along each side.
    Cascades cascades;
    Cascade top_down_depth;
    std::vector<InstanceData>& instances;
    const DrawList& view;
    const DrawList& reflection;
    std::vector<const Material*> materials;  ///< A pass adds those that it lists, to be uploaded.

    // Each of these is provided by the first pass that draws into it.
    vk::DescriptorImageInfo shadow_maps;
    AttachmentImage reflection_map;
    AttachmentImage cloud_layer;
    AttachmentImage depth;
    AttachmentImage hdr;

    [[nodiscard]] glm::ivec2 reduced_size() const { return (target.size - 1) / reduction + 1; }
};

/// An attachment with a layer for each eye, which later passes may sample.
class Attachment {
public:
    Attachment(const Gpu& gpu, vk::Format format) : gpu_(gpu), shape_{format, {0, 0}} {}

    /// Makes it again if it has another size or number of samples.
    [[nodiscard]] AttachmentImage fitted(
        FrameState& frame, glm::ivec2 size,
        vk::SampleCountFlagBits samples = vk::SampleCountFlagBits::e1);

private:
    const Gpu& gpu_;
    ImageShape shape_;
    std::optional<Image> image_;
};

/// One step of a frame, which owns its pipelines and any attachments that it makes.
class RenderPass {
public:
    RenderPass(const RenderResources& resources, const PassFormats& formats)
        : pipelines_(resources, formats) {}
    virtual ~RenderPass() = default;

    /// Compiles ahead of time the pipelines for its share of `list`.
    void compile(const DrawList& list, Quality quality) {
        pipelines_.compile(draws_in(list), quality);
    }

    /// Lists its own draws and provides its attachments. It is called for every pass, in order,
    /// before anything is uploaded.
    virtual void prepare(FrameState& /*frame*/) {}

    virtual void record(const FrameState& frame) = 0;

protected:
    /// Returns those of a sorted list's draws that are this pass's to draw.
    [[nodiscard]] virtual std::vector<Draw> draws_in(const DrawList& list) const = 0;

    [[nodiscard]] Pipelines& pipelines() { return pipelines_; }

private:
    Pipelines pipelines_;
};

/// Adds the materials that `list` is drawn with to those that the frame needs.
void require_materials(FrameState& frame, const DrawList& list);

}  // namespace wend
