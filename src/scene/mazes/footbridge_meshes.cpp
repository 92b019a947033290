#include "mazes/footbridge_meshes.h"

#include "wend/footprint/wall_style.h"
#include "wend/models/solids.h"
#include "wend/project/theming.h"

namespace wend {
namespace {

struct FootbridgeLook {
    MaterialId body;
    MaterialId treads;
    MaterialId posts;
    MaterialId rails;
    float half_baluster;
};

/// Places are in the bridge's own frame, as x along it, y up and z across it.
class FootbridgeBuilder {
public:
    FootbridgeBuilder(MaterialMeshes& meshes, const Footbridge& bridge, const FootbridgeLook& look)
        : meshes_(meshes), bridge_(bridge), look_(look) {}

    void add_deck() {
        const float end = bridge_.riser_at(Footbridge::steps - 1) + nosing;
        add(look_.body, {-bridge_.half_span, Footbridge::headroom, -half_body()},
            {bridge_.half_span, Footbridge::rise - tread, half_body()});
        const int boards = static_cast<int>(std::ceil(2.0F * end / 0.26F));
        const float width = 2.0F * end / static_cast<float>(boards);
        for (int board = 0; board < boards; ++board) {
            const float from = -end + width * static_cast<float>(board);
            add(look_.treads, {from + 0.005F, Footbridge::rise - tread, -bridge_.half_width},
                {from + width - 0.005F, Footbridge::rise, bridge_.half_width});
        }
    }

    void add_flight(float end) {
        for (int step = 0; step < Footbridge::steps; ++step) {
            const bool is_top = step + 1 == Footbridge::steps;
            const float front = bridge_.riser_at(step);
            const float back = is_top ? bridge_.half_span : bridge_.riser_at(step + 1);
            const float top = Footbridge::rise * static_cast<float>(step + 1) / Footbridge::steps;
            add(look_.body, {end * back, 0.0F, -half_body()},
                {end * front, top - tread, half_body()});
            if (!is_top) {
                add(look_.treads, {end * back, top - tread, -bridge_.half_width},
                    {end * (front + nosing), top, bridge_.half_width});
            }
        }
    }

    void add_railing(float side) {
        constexpr float half_post = Footbridge::railing_width / 2.0F;
        const float z = side * (bridge_.half_width - half_post - 0.005F);
        const float foot = bridge_.reach() - half_post;
        const std::array posts{-foot, -bridge_.half_span, bridge_.half_span, foot};
        for (const float x : posts) {
            const float floor = bridge_.height_at(x);
            add(look_.posts, {x - half_post, std::max(floor - 0.1F, 0.0F), z - half_post},
                {x + half_post, floor + Footbridge::railing_height + 0.1F, z + half_post});
        }
        for (std::size_t i = 1; i < posts.size(); ++i) {
            add_rail(posts.at(i - 1), posts.at(i), z, Footbridge::railing_height - 0.03F,
                     0.015F + look_.half_baluster);
            add_rail(posts.at(i - 1), posts.at(i), z, lower_rail, 0.005F + look_.half_baluster);
            const int gaps = static_cast<int>(std::ceil((posts.at(i) - posts.at(i - 1)) / 0.2F));
            for (int bar = 1; bar < gaps; ++bar) {
                const float x = glm::mix(posts.at(i - 1), posts.at(i),
                                         static_cast<float>(bar) / static_cast<float>(gaps));
                const glm::vec3 half(look_.half_baluster, 0.0F, look_.half_baluster);
                const glm::vec3 base(x, bridge_.height_at(x), z);
                add(look_.rails, base - half + lower_rail * skyward,
                    base + half + (Footbridge::railing_height - 0.03F) * skyward);
            }
        }
    }

private:
    static constexpr float tread = 0.045F;
    static constexpr float nosing = 0.03F;
    static constexpr float lower_rail = 0.18F;

    /// The treads overhang it, and it stays clear of the walls' faces so that they do not flicker.
    [[nodiscard]] float half_body() const { return 0.98F * bridge_.half_width; }

    [[nodiscard]] glm::vec3 turned(glm::vec3 own) const {
        return lifted_to(own.x * bridge_.along + own.z * quarter_turn(bridge_.along), own.y);
    }

    void add_sheared(MaterialId material, glm::vec3 centre, const glm::mat3& half_sides) {
        add_box(meshes_[material], lifted_to(bridge_.centre, 0.0F) + turned(centre),
                {turned(half_sides[0]), turned(half_sides[1]), turned(half_sides[2])});
    }

    void add(MaterialId material, glm::vec3 corner, glm::vec3 opposite) {
        const glm::vec3 half = glm::abs(opposite - corner) / 2.0F;
        add_sheared(material, (corner + opposite) / 2.0F,
                    {half.x, 0.0F, 0.0F, 0.0F, half.y, 0.0F, 0.0F, 0.0F, half.z});
    }

    void add_rail(float from, float to, float z, float height, float half) {
        const glm::vec3 a(from, bridge_.height_at(from) + height, z);
        const glm::vec3 b(to, bridge_.height_at(to) + height, z);
        add_sheared(look_.rails, (a + b) / 2.0F,
                    {(b - a) / 2.0F, half * skyward, {0.0F, 0.0F, half}});
    }

    MaterialMeshes& meshes_;
    const Footbridge& bridge_;
    FootbridgeLook look_;
};

}  // namespace

void add_footbridge(MaterialMeshes& meshes, const Footbridge& bridge, WallStyle style) {
    const MaterialId face = materials_of(style).front();
    const bool is_masonry = traits_of(style).takes_brackets && face != MaterialId::planks;
    FootbridgeBuilder builder(
        meshes, bridge,
        is_masonry ? FootbridgeLook{face,
                                    face == MaterialId::ice ? MaterialId::packed_snow
                                                            : MaterialId::carved_stone,
                                    face, MaterialId::iron, 0.012F}
                   : FootbridgeLook{MaterialId::planks, MaterialId::timber, MaterialId::timber,
                                    MaterialId::timber, 0.02F});
    builder.add_deck();
    for (const float end : {-1.0F, 1.0F}) {
        builder.add_flight(end);
        builder.add_railing(end);
    }
}

}  // namespace wend
