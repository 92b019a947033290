#pragma once

#include <array>
#include <initializer_list>
#include <vector>

namespace wend {

/// A sum of squares over unknowns that each meet only their near neighbours. Each term is linear
/// in the unknowns, and costs the square of how far it lies outside its range.
class LeastSquares {
public:
    /// The unknowns of one term are fewer than this apart.
    static constexpr int band = 7;

    struct Slope {
        int unknown;
        double slope;
    };

    struct Range {
        double low = 0.0;
        double high = 0.0;
    };

    explicit LeastSquares(int unknowns) : unknowns_(unknowns) {
        terms_.reserve(std::size_t{10} * unknowns);
    }

    /// `value` is the term's while the unknowns are zero. It has at most four slopes, in the order
    /// of their unknowns.
    void add(double weight, double value, std::initializer_list<Slope> slopes, Range range);
    void add(double weight, double value, std::initializer_list<Slope> slopes) {
        add(weight, value, slopes, {});
    }

    /// Up to `rounds` of Newton's method. Every unknown must have a term with an empty range.
    [[nodiscard]] std::vector<double> solve(int rounds) const;

private:
    struct Term {
        double weight;
        double value;
        Range range;
        std::array<Slope, 4> slopes;
        std::size_t count;

        [[nodiscard]] double excess_at(const std::vector<double>& unknowns) const;
    };

    [[nodiscard]] double cost_at(const std::vector<double>& unknowns) const;
    [[nodiscard]] std::vector<double> newton_step(const std::vector<double>& unknowns) const;

    int unknowns_;
    std::vector<Term> terms_;
};

}  // namespace wend
