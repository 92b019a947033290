#pragma once

// Works out what to draw, as plain data that knows nothing of Vulkan.

#include <span>

#include "budget.h"
#include "passes/cascades.h"
#include "shader_constants.h"

namespace wend {

/// A vertex shader and a fragment shader, in the order in which they are drawn.
enum class Program : std::uint8_t {
    surface,
    foliage_cards,
    tree,
    fish,
    ground,
    sky,
    decal,
    water,
    grass,
    tone_mapping
};

/// One of many copies of a mesh, or an entry in a list. Each shader says what its own hold.
struct InstanceData {
    glm::vec4 a{0.0F};
    glm::vec4 b{0.0F};
};

struct Draw {
    Program program;
    int variant = 0;  ///< shader_constants.h lists them. That of tone mapping is the sample count.
    const Mesh* mesh = nullptr;
    glm::mat4 transform{1.0F};
    const Material* material = nullptr;
    float share = 1.0F;  ///< This share of the mesh's triangles is drawn, from the first.
    std::uint32_t first_instance = 0;
    std::uint32_t copies = 1;

    [[nodiscard]] std::uint32_t index_count() const {
        return 3 * static_cast<std::uint32_t>(
                       glm::round(share * static_cast<float>(mesh->indices.size()) / 3.0F));
    }
};

/// A list of draws. Their instances go after those that the frame has already.
class DrawList {
public:
    explicit DrawList(std::vector<InstanceData>& instances) : instances_(&instances) {}

    void add(const Draw& draw) { draws_.push_back(draw); }
    void add(const Part& part, const MaterialTable& materials);

    /// Adds a part to a shadow map.
    void add_caster(const Part& part, const MaterialTable& materials);

    /// Adds a draw of one copy for each instance, if there are any.
    void add(Draw draw, std::span<const InstanceData> copies);

    [[nodiscard]] const std::vector<Draw>& draws() const { return draws_; }
    [[nodiscard]] std::size_t triangles() const;

    /// Returns the draws of the programs from `first` to `last`. The list must have been sorted.
    [[nodiscard]] std::span<const Draw> draws_of(Program first, Program last) const;

    /// Orders the draws by program, and otherwise leaves them as they were added.
    void sort();

private:
    std::vector<InstanceData>* instances_;
    std::vector<Draw> draws_;
};

/// The meshes that every scene is drawn with.
struct BuiltinMeshes {
    explicit BuiltinMeshes(const Budget& budget);

    [[nodiscard]] std::vector<std::shared_ptr<const Mesh>> all() const;

    static constexpr int lawn_squares = 32;

    std::shared_ptr<const Mesh> patch;
    std::shared_ptr<const Mesh> lawn;
    std::shared_ptr<const Mesh> cards;
    std::shared_ptr<const Mesh> fish;
};

/// A scene as seen by one eye or two.
struct ViewContext {
    ViewContext(const Scene& seen, std::span<const View> views, const Guides& shown,
                const Budget& allowed, const BuiltinMeshes& meshes);

    const Scene& scene;
    std::span<const View> eyes;
    const Guides& guides;
    const Budget& budget;
    const BuiltinMeshes& builtin_meshes;
    glm::vec3 focus;  ///< The point between the eyes.
    float altitude;   ///< Somewhat less than the metres from there to the nearest ground.

    [[nodiscard]] bool may_see(const PartBox& box) const;
};

/// Lists all that is in view, in the order in which to draw it.
void list_view(DrawList& list, const ViewContext& context);

void list_ground(DrawList& list, const ViewContext& context);
void list_grass(DrawList& list, const ViewContext& context);
void list_trees(DrawList& list, const ViewContext& context);
void list_foliage_cards(DrawList& list, const ViewContext& context,
                        std::span<const Part* const> parts);
void list_fish(DrawList& list, const ViewContext& context);

// These list what casts shadows into `cascade`. Leaves do so only in one that is fine enough to
// show them.
void list_foliage_card_shadows(DrawList& list, const ViewContext& context, const Cascade& cascade);
void list_tree_shadows(DrawList& list, const ViewContext& context, const Cascade& cascade);

}  // namespace wend
