#include "alignment/clothoid.h"

#include <cmath>

#include "wend/base/random.h"

#include "support/catch.h"

namespace wend {

TEST_CASE("a long winding curve stays with its knots") {
    // On a cliff, a stray of half a metre would make a tunnel of a cutting.
    const std::uint64_t seed = GENERATE(1, 2, 3);
    Random random(seed);
    std::vector<glm::dvec3> knots{glm::dvec3(0.0)};
    double heading = 0.0;
    for (int bend = 0; bend < 30; ++bend) {
        const double sharpest = random.between(-0.28F, 0.28F);
        const int length = 10 + static_cast<int>(random.below(15));
        for (int i = 0; i < length + 6; ++i) {
            heading += sharpest * std::clamp(std::min(i, length - i) / 4.0, 0.0, 1.0);
            knots.push_back(knots.back() +
                            3.4 * glm::dvec3(std::cos(heading), 0.0, std::sin(heading)));
        }
    }
    const Polyline course = clothoid_along(knots).course();
    for (const glm::dvec3 knot : knots) {
        const glm::vec2 point(knot.x, knot.z);
        float least = 1e9F;
        for (std::size_t i = 1; i < course.size(); ++i) {
            least = std::min(
                least, glm::distance(point, nearest_on_segment(point, course[i - 1], course[i])));
        }
        REQUIRE(least < 0.06F);
    }
}

}  // namespace wend
