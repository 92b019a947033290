#include "foliage_cards.h"

#include <bit>

#include "wend/base/random.h"
#include "wend/models/solids.h"

namespace wend {
namespace {

PlantCard card_on(const WallStrip& strip, bool is_on_top, float scale, Random& random) {
    const auto jitter = [&] {
        const float x = random.unit();
        const float y = random.unit();
        return glm::vec3(x, y, random.unit()) - 0.5F;
    };
    const bool is_turf = strip.flare > 0.0F;
    const glm::vec3 run = strip.to - strip.from;
    const glm::vec3 outward = glm::normalize(glm::vec3(run.z, 0.0F, -run.x));
    const float climb = is_on_top ? strip.height + random.between(-0.12F, 0.2F)
                                  : random.between(0.08F, 1.0F) * strip.height;
    const float share = std::min(climb / strip.height, 1.0F);
    const float spread =
        strip.flare * ((1.0F - share) * 0.6F + 0.1F) - std::max(climb - strip.height, 0.0F);
    const glm::vec3 anchor =
        strip.from + random.unit() * run + share * strip.height * skyward + spread * outward;
    const glm::vec3 facing = glm::normalize(
        glm::mix(outward, skyward, glm::smoothstep(-0.25F, 0.1F, climb - strip.height)) +
        (is_turf ? 0.6F : 0.2F) * skyward);
    const float half = scale * random.between(0.14F, 0.21F);

    const glm::vec3 tilted = glm::normalize(facing + 1.7F * jitter());
    const glm::vec3 along = glm::normalize(is_turf ? skyward + 0.5F * facing + 0.4F * jitter()
                                                   : glm::cross(tilted, jitter() + 1e-3F));
    const glm::vec3 across =
        glm::normalize(glm::cross(along, is_turf ? outward + jitter() : tilted));
    const glm::vec3 root = is_turf ? anchor - 0.4F * half * along
                                   : anchor + random.between(0.02F, 0.09F) * facing - half * along;
    return {root, 2.0F * half * along, (is_turf ? 1.5F : 1.0F) * half * across,
            glm::normalize(facing + 0.5F * tilted)};
}

}  // namespace

float cards_a_metre_in(const Site& site) {
    constexpr float most_cards = 40'000.0F;
    float metres = 1.0F;
    for (const Ring& ring : site.footprint->walls()) {
        metres += length_of(closed(ring));
    }
    const float cards = std::min(most_cards / metres, 26.0F);
    return cards < 3.0F ? 0.0F : cards;
}

MaterialMeshes foliage_cards_of(std::span<const Part> parts, const MaterialTable& materials,
                                float cards_a_metre) {
    MaterialMeshes meshes;
    for (const Part& part : parts) {
        const std::optional<Foliage>& foliage = materials[part.material].foliage;
        for (const WallStrip& strip :
             foliage ? std::span(part.mesh->wall_strips) : std::span<const WallStrip>()) {
            Random random(std::bit_cast<std::uint64_t>(plan_of(strip.from)));
            const auto count = static_cast<int>(
                cards_a_metre * glm::distance(strip.from, strip.to) + random.unit());
            for (int card = 0; card < count; ++card) {
                // The top shows against the sky, so it gets the first cards, and two in five of the
                // rest.
                const bool is_on_top = card < 3 || card % 5 < 2;
                add_card(meshes[foliage->cards],
                         card_on(strip, is_on_top, materials[foliage->cards].size, random));
            }
        }
    }
    return meshes;
}

}  // namespace wend
