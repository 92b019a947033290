#pragma once

#include <functional>
#include <memory>

#include <glm/vec3.hpp>

#include "wend/base/picture.h"

namespace wend {

/// The pictures of a material, laid out as in glTF. Each may have any size, or be empty.
struct Maps {
    Picture colour;               ///< The albedo in sRGB. In a cutout, alpha is coverage.
    Picture normals;              ///< Red leans right and green leans up the picture.
    Picture occlusion_roughness;  ///< Red is occlusion, green is roughness and blue is metalness.
};

/// Maps that are made when they are first read. Copies share them, and any thread may read them.
class SharedMaps {
public:
    /// Takes pictures that exist already, such as those read from files.
    SharedMaps(Maps maps);

    /// Takes a generator, which is called at most once. It must not run a parallel loop, because a
    /// thread that waits in one may be handed work that reads these same maps.
    explicit SharedMaps(std::function<Maps()> generate);

    const Maps& operator*() const;
    const Maps* operator->() const { return &**this; }

    /// The mean of the colour map in linear light, or white if there is none.
    [[nodiscard]] glm::vec3 mean_colour() const;

    /// This is the same for all copies, and expires with the last of them.
    [[nodiscard]] std::weak_ptr<const void> identity() const { return state_; }

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace wend
