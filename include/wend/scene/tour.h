#pragma once

#include "wend/scene/viewpoints.h"

namespace wend {

enum class TourKind : std::uint8_t { solution, orbit, markers };

inline constexpr std::array<std::string_view, 3> tour_names{"solution", "orbit", "markers"};

/// The smooth path of a film's camera, which keeps out of the walls and the ground.
class Tour {
public:
    /// Tours `maze`. With none, it walks the first maze that has a route, or circles them all.
    /// Throws a Failure if there is no route to walk, or there are fewer than two markers.
    Tour(const World& world, TourKind kind, std::optional<ObjectId> maze, glm::ivec2 picture_size,
         const Task& task = {});

    /// `share` runs from 0 at its beginning to 1 at its end.
    [[nodiscard]] Camera camera_at(float share) const;

    /// How long it takes at a comfortable pace.
    [[nodiscard]] float usual_seconds() const { return usual_seconds_; }

private:
    void walk_solution(const World& world, std::optional<ObjectId> maze, const Task& task);
    void circle(const World& world, std::optional<ObjectId> maze, glm::ivec2 picture_size);
    void fly_through_markers(const World& world, const Task& task);

    std::vector<Camera> cameras_;  ///< They are evenly spaced in time, and their yaws never wrap.
    float usual_seconds_ = 0.0F;
    bool starts_and_stops_ = false;  ///< Whether it gathers speed at first, and slows at last.
};

}  // namespace wend
