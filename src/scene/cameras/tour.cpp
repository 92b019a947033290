#include "wend/scene/tour.h"

#include "wend/base/failure.h"

#include "flight_height.h"

namespace wend {
namespace {

/// Returns the angle that is the same as `degrees`, and nearest to `previous`.
float unwrapped(float degrees, float previous) {
    return previous + std::remainder(degrees - previous, 360.0F);
}

/// Returns points along `line` that are the same distance apart, of about `step` metres.
Polyline evenly_along(const Polyline& line, float step) {
    const float length = length_of(line);
    step = length / std::max(std::round(length / step), 1.0F);
    Polyline points{line.front()};
    float due = step;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const float leg = glm::distance(line[i - 1], line[i]);
        while (due < leg) {
            points.push_back(glm::mix(line[i - 1], line[i], due / leg));
            due += step;
        }
        due -= leg;
    }
    if (points.size() == 1 || glm::distance(points.back(), line.back()) > step / 2.0F) {
        points.push_back(line.back());
    }
    return points;
}

/// Rounds the route's corners, and bends it round whatever stands on it.
Polyline walking_line(const World& world, const Site& site, float step, const Task& task) {
    const auto is_blocked = [&](glm::vec2 point) {
        return glm::distance(clear_of_obstacles(world, point), point) > 0.05F;
    };
    Polyline line = site.maze.placement.to_map(site.survey->route);
    line.insert(line.begin(), arrival(world, site.maze.id).position);
    line = smoothed(evenly_along(line, step), 16);

    // It stops where a prop that stands on the goal can be seen whole.
    if (is_blocked(line.back())) {
        while (line.size() > 2 && is_blocked(line.back())) {
            line.pop_back();
        }
        line.resize(std::max(std::ssize(line) - 8, std::min(std::ssize(line), std::ptrdiff_t{2})));
    }
    constexpr int rounds = 12;
    for (int round = 0; round < rounds && std::ranges::any_of(line, is_blocked); ++round) {
        task.report("tour", static_cast<float>(round) / rounds);
        line = smoothed(std::move(line), round < rounds / 2 ? 1 : 0);
        for (glm::vec2& point : line) {
            point = clear_of_obstacles(world, point);
        }
        line = evenly_along(line, step);
    }
    return line;
}

glm::vec3 angles_of(const Camera& camera) {
    return {camera.yaw_degrees, camera.pitch_degrees, camera.lens_degrees};
}

/// Interpolates on a Hermite spline through `values` at `times`, which is at rest at both ends.
glm::vec3 on_spline(std::span<const glm::vec3> values, std::span<const int> times, std::size_t leg,
                    float share) {
    const auto tangent_at = [&](std::size_t i) {
        const bool is_an_end = i == 0 || i + 1 == values.size();
        return is_an_end ? glm::vec3(0.0F)
                         : (values[i + 1] - values[i - 1]) *
                               static_cast<float>(times[leg + 1] - times[leg]) /
                               static_cast<float>(times[i + 1] - times[i - 1]);
    };
    const float rest = 1.0F - share;
    return glm::mix(values[leg], values[leg + 1], glm::smoothstep(0.0F, 1.0F, share)) +
           share * rest * (rest * tangent_at(leg) - share * tangent_at(leg + 1));
}

}  // namespace

Tour::Tour(const World& world, TourKind kind, std::optional<ObjectId> maze, glm::ivec2 picture_size,
           const Task& task) {
    switch (kind) {
    case TourKind::solution:
        walk_solution(world, maze, task);
        break;
    case TourKind::orbit:
        circle(world, maze, picture_size);
        break;
    case TourKind::markers:
        fly_through_markers(world, task);
        break;
    }
}

void Tour::walk_solution(const World& world, std::optional<ObjectId> maze, const Task& task) {
    const auto site = std::ranges::find_if(world.sites, [&](const Site& any) {
        return any.maze.id == maze.value_or(any.maze.id) && any.footprint &&
               length_of(any.survey->route) > 0.0F;
    });
    if (site == world.sites.end()) {
        throw bad_input(
            "There is no route from a start to a goal to walk, so choose another tour.");
    }
    const float step = std::min(site->maze.walls.corridor, 3.0F) / 10.0F;
    const Polyline line = walking_line(world, *site, step, task);

    // The head turns toward a corner before the feet do.
    constexpr std::size_t lead = 7;
    Polyline heights_and_yaws;
    std::vector<float> floors;
    Body body{line.front()};
    for (std::size_t i = 0; i < line.size(); ++i) {
        const std::size_t ahead = std::min(i + lead, line.size() - 1);
        const float yaw =
            Body::facing({}, line[ahead] - line[ahead - std::min(ahead, lead)]).yaw_degrees;
        body = walk(world, body, line[i] - body.position);
        body.position = line[i];
        heights_and_yaws.emplace_back(floors.emplace_back(feet_of(world, body).y) + eye_height,
                                      i == 0 ? yaw : unwrapped(yaw, heights_and_yaws.back().y));
    }
    heights_and_yaws = smoothed(std::move(heights_and_yaws), 40);
    for (std::size_t i = 0; i < line.size(); ++i) {
        const float height = std::max(heights_and_yaws[i].x, floors[i] + 0.5F);
        cameras_.push_back({lifted_to(line[i], height), heights_and_yaws[i].y, -3.0F});
    }
    usual_seconds_ = 1.0F + length_of(line) / (1.25F * walking_speed);
    starts_and_stops_ = true;
}

void Tour::circle(const World& world, std::optional<ObjectId> maze, glm::ivec2 picture_size) {
    constexpr int steps = 1440;
    constexpr int fittings = 24;
    Orbit orbit{.distance = 0.0F, .pitch_degrees = 28.0F};
    for (int fitting = 0; fitting < fittings; ++fitting) {
        orbit.yaw_degrees = 360.0F * static_cast<float>(fitting) / fittings;
        const Orbit fitted = orbit_around(world, maze, picture_size, orbit);
        orbit = fitted.distance > orbit.distance ? fitted : orbit;
    }
    // One height for the whole circle keeps it steady.
    float height = orbit.target.y;
    std::vector<glm::vec3> eyes;
    for (int step = 0; step <= steps; ++step) {
        orbit.yaw_degrees = Orbit{}.yaw_degrees + 360.0F * static_cast<float>(step) / steps;
        const glm::vec3 eye = eyes.emplace_back(orbit.view(world, picture_size).eye);
        height = std::max({height, eye.y, lowest_flight_at(world, plan_of(eye)),
                           treetops_at(world, plan_of(eye))});
    }
    for (const glm::vec3& eye : eyes) {
        Camera camera = camera_of(look_at(lifted_to(plan_of(eye), height), orbit.target,
                                          frustum_for(picture_size, aerial_lens)));
        camera.yaw_degrees =
            unwrapped(camera.yaw_degrees, cameras_.empty() ? 0.0F : cameras_.back().yaw_degrees);
        camera.clearing = orbit.distance;
        cameras_.push_back(camera);
    }
    usual_seconds_ = 20.0F;
}

void Tour::fly_through_markers(const World& world, const Task& task) {
    const std::vector<Marker>& markers = world.project.all<Marker>();
    if (markers.size() < 2) {
        throw bad_input("A tour of the markers needs at least two of them, and there are {}.",
                        markers.size());
    }
    std::vector<Camera> keys;
    std::vector<glm::vec3> eyes;
    std::vector<glm::vec3> angles;
    std::vector<float> seconds;
    float steps_a_second = 30.0F;
    for (const Marker& marker : markers) {
        Camera key = camera_of(world, marker);
        if (!keys.empty()) {
            key.yaw_degrees = unwrapped(key.yaw_degrees, keys.back().yaw_degrees);
            const float metres = glm::distance(key.eye, eyes.back());
            usual_seconds_ += seconds.emplace_back(2.0F + 0.5F * std::sqrt(metres));
            steps_a_second = std::max(steps_a_second, 12.0F * metres / seconds.back());
        }
        keys.push_back(key);
        eyes.push_back(key.eye);
        angles.push_back(angles_of(key));
    }
    steps_a_second = std::min(steps_a_second, 5e5F / usual_seconds_);
    std::vector times{0};
    for (const float taken : seconds) {
        times.push_back(times.back() + 1 + static_cast<int>(taken * steps_a_second));
    }

    for (std::size_t leg = 0; leg < seconds.size(); ++leg) {
        task.report("tour", static_cast<float>(leg) / static_cast<float>(seconds.size()));
        const int steps = times[leg + 1] - times[leg];
        const auto share_at = [&](int step) {
            return static_cast<float>(step) / static_cast<float>(steps);
        };
        std::vector<glm::vec3> line;
        for (int step = 0; step <= steps; ++step) {
            line.push_back(on_spline(eyes, times, leg, share_at(step)));
        }
        lift_clear(line, world);
        for (int step = leg == 0 ? 0 : 1; step <= steps; ++step) {
            const glm::vec3 turned = on_spline(angles, times, leg, share_at(step));
            cameras_.push_back(
                {line[step], turned.x, std::clamp(turned.y, -90.0F, 90.0F),
                 std::clamp(turned.z, 5.0F, 140.0F),
                 glm::mix(keys[leg].clearing, keys[leg + 1].clearing, share_at(step))});
        }
    }
}

Camera Tour::camera_at(float share) const {
    share = std::clamp(share, 0.0F, 1.0F);
    if (starts_and_stops_) {
        const float ramp = std::min(1.0F / usual_seconds_, 0.5F);
        const auto gone_by = [&](float time) {
            return (time < ramp ? time * time / (2.0F * ramp) : time - ramp / 2.0F) / (1.0F - ramp);
        };
        share = share < 0.5F ? gone_by(share) : 1.0F - gone_by(1.0F - share);
    }
    const float place = share * static_cast<float>(cameras_.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(place), cameras_.size() - 2);
    const Camera& from = cameras_[index];
    const Camera& to = cameras_[index + 1];
    const float within = place - static_cast<float>(index);
    const glm::vec3 angles = glm::mix(angles_of(from), angles_of(to), within);
    return {glm::mix(from.eye, to.eye, within), angles.x, angles.y, angles.z,
            glm::mix(from.clearing, to.clearing, within)};
}

}  // namespace wend
