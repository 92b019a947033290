#include "wend/materials/maps.h"

#include <mutex>
#include <tuple>
#include <utility>

#include "wend/materials/srgb.h"

namespace wend {
namespace {

glm::vec3 linear_mean_of(const Picture& picture) {
    glm::dvec3 sum(0.0);
    double coverage = 0.0;
    for (const Colour colour : picture.values()) {
        sum += linear_of(colour) * static_cast<float>(colour.a);
        coverage += colour.a;
    }
    return coverage == 0.0 ? glm::vec3(1.0F) : glm::vec3(sum / coverage);
}

}  // namespace

struct SharedMaps::State {
    std::function<Maps()> generate;
    std::once_flag generated;
    Maps maps;
    glm::vec3 mean_colour{1.0F};
};

SharedMaps::SharedMaps(Maps maps)
    : SharedMaps([held = std::move(maps)]() mutable { return std::move(held); }) {}

SharedMaps::SharedMaps(std::function<Maps()> generate) : state_(std::make_shared<State>()) {
    state_->generate = std::move(generate);
}

const Maps& SharedMaps::operator*() const {
    std::call_once(state_->generated, [this] {
        state_->maps = state_->generate();
        state_->mean_colour = linear_mean_of(state_->maps.colour);
    });
    return state_->maps;
}

glm::vec3 SharedMaps::mean_colour() const {
    std::ignore = **this;
    return state_->mean_colour;
}

}  // namespace wend
