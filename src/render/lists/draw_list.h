#pragma once

// Works out what to draw, as plain data that knows nothing of Vulkan.

#include <span>

#include "lists/view_context.h"
#include "passes/cascades.h"
#include "shader_constants.h"

namespace wend {

/// A vertex shader and a fragment shader, in the order in which they are drawn.
enum class Program : std::uint8_t {
    hidden_area,
    foliage_cards,
    plants,
    tree,
    fish,
    surface,
    ground,
    clouds,
    sky,
    decal,
    water,
    grass,
    glow,
    volumes,
    tone_mapping
};

/// One of many copies of a mesh, or an entry in a list. Each shader says what it keeps there.
struct InstanceData {
    glm::vec4 a{0.0F};
    glm::vec4 b{0.0F};
};

struct Draw {
    Program program;
    int variant = 0;  ///< shader_constants.h lists them.
    bool is_lamplit = false;
    const Mesh* mesh = nullptr;
    glm::mat4 transform{1.0F};
    const Material* material = nullptr;
    int cards = 0;  ///< Unless it is 0, only this many of the mesh's cards are drawn.
    std::uint32_t first_instance = 0;
    std::uint32_t copies = 1;

    [[nodiscard]] std::uint32_t index_count() const {
        return static_cast<std::uint32_t>(cards == 0 ? mesh->indices.size()
                                                     : std::size_t{6} * cards);
    }
};

/// A list of draws. Their instances go after those that the frame has already.
class DrawList {
public:
    explicit DrawList(std::vector<InstanceData>& instances) : instances_(&instances) {}

    void add(const Draw& draw) { draws_.push_back(draw); }
    /// Adds a draw of one copy for each instance, if there are any.
    void add(Draw draw, std::span<const InstanceData> copies);

    [[nodiscard]] const std::vector<Draw>& draws() const { return draws_; }
    [[nodiscard]] std::size_t triangles() const;

    /// Returns the draws of the programs from `first` to `last`. The list must have been sorted.
    [[nodiscard]] std::vector<Draw> draws_of(Program first, Program last) const;

    /// Orders the draws by program, and otherwise leaves them as they were added.
    void sort();

    /// Notes that something in the list rises to `height`.
    void reach(float height) { highest_ = std::max(highest_, height); }
    [[nodiscard]] float highest() const { return highest_; }

private:
    std::vector<InstanceData>* instances_;
    std::vector<Draw> draws_;
    float highest_ = -max_height;
};

/// Returns a draw with the program and the variant that `material` needs, and no mesh yet.
[[nodiscard]] Draw draw_with(const Material& material);
[[nodiscard]] Draw draw_of(const Part& part, const MaterialTable& materials);

/// Lists a draw, with no mesh, for every pipeline that a scene of these materials may need.
void list_every_kind(DrawList& list, const MaterialTable& materials);

/// Lists what the water reflects, in a context that is mirrored.
void list_reflection(DrawList& list, const ViewContext& context);

/// Whether any of the water in `list` may show, which the box round a winding river does not tell.
[[nodiscard]] bool shows_water(const DrawList& list, const ViewContext& context);

/// Lists all that is in view, in the order in which to draw it.
void list_view(DrawList& list, const ViewContext& context);

/// Adds features to a variant of the ground where leaving them out would save too little to be
/// worth another pipeline.
[[nodiscard]] int widened_ground_variant(int variant);

void list_ground(DrawList& list, const ViewContext& context);
void list_grass(DrawList& list, const ViewContext& context);
void list_trees(DrawList& list, const ViewContext& context);
void list_props(DrawList& list, const ViewContext& context);
void list_foliage_cards(DrawList& list, const ViewContext& context,
                        std::span<const Part* const> parts);
void list_fish(DrawList& list, const ViewContext& context);

// These list what casts shadows into `cascade`. Leaves do so only in one that is fine enough to
// show them.
void list_foliage_card_shadows(DrawList& list, const ViewContext& context, const Cascade& cascade);
void list_tree_shadows(DrawList& list, const ViewContext& context, const Cascade& cascade);
void list_prop_shadows(DrawList& list, const ViewContext& context, const Cascade& cascade);

}  // namespace wend
