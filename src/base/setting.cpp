#include "wend/base/setting.h"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "wend/base/failure.h"
#include "wend/base/overloaded.h"

namespace wend {
namespace {

constexpr std::string_view automatic = "auto";
constexpr std::string_view none = "none";

/// The number that `text` spells, spaces aside, if it lies in the range. NaN lies in none.
template <typename T>
std::optional<T> number_in(std::string_view text, double least, double most) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    T number{};
    const char* const first = std::to_address(text.begin());
    const char* const last = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(first, last, number);
    const bool fits = number >= static_cast<T>(least) && number <= static_cast<T>(most);
    return error == std::errc{} && stop == last && fits ? std::optional(number) : std::nullopt;
}

template <typename Pair>
std::optional<Pair> pair_in(std::string_view text, const Ranged<Pair>& field, char separator) {
    const std::size_t split = text.find_first_of(separator == 'x' ? "xX" : ",");
    if (split == std::string_view::npos) {
        return std::nullopt;
    }
    using Part = Pair::value_type;
    const auto first = number_in<Part>(text.substr(0, split), field.least, field.most);
    const auto second = number_in<Part>(text.substr(split + 1), field.least, field.most);
    return first && second ? std::optional(Pair{*first, *second}) : std::nullopt;
}

std::optional<Colour> colour_in(std::string_view text) {
    // A shell takes a word that begins with a hash for a comment, so that may be left out.
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const char* const last = std::to_address(text.end());
    if (text.size() != 6 ||
        std::from_chars(std::to_address(text.begin()), last, bits, 16).ptr != last) {
        return std::nullopt;
    }
    return Colour{static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
                  static_cast<std::uint8_t>(bits)};
}

template <typename Field, typename T>
bool store(const Field& field, const std::optional<T>& value) {
    if (value) {
        const T& given = *value;
        *field.value = given;
    }
    return value.has_value();
}

}  // namespace

void assign(const Setting& setting, std::string_view text) {
    const Overloaded read{
        [&]<typename T>(const Ranged<T>& field) {
            return store(field, number_in<T>(text, field.least, field.most));
        },
        [&](const CountPairField& field) { return store(field, pair_in(text, field, 'x')); },
        [&](const NumberPairField& field) {
            return store(field, pair_in<glm::vec2>(text, field, field.separator));
        },
        [&]<typename T>(const Ranged<std::optional<T>>& field) {
            if (text == (std::is_integral_v<T> ? automatic : none)) {
                field.value->reset();
                return true;
            }
            return store(field, number_in<T>(text, field.least, field.most));
        },
        [&](const SeedField& field) {
            return store(field, number_in<std::uint64_t>(text, 0, SeedField::most));
        },
        [&](const SwitchField& field) {
            return store(
                field, text == "yes" || text == "no" ? std::optional(text == "yes") : std::nullopt);
        },
        [&](const ColourField& field) { return store(field, colour_in(text)); },
        [&](const ChoiceField& field) {
            const auto found = std::ranges::find(field.names, text);
            if (found != field.names.end()) {
                *field.value = static_cast<std::uint8_t>(found - field.names.begin());
            }
            return found != field.names.end();
        }};
    if (!std::visit(read, setting.field)) {
        throw bad_input("{} must be {}, not \"{}\".", setting.key, allowed_values(setting), text);
    }
}

std::string text_of(const Setting& setting) {
    const Overloaded write{
        [](const auto& field) { return fmt::to_string(*field.value); },
        [](const CountPairField& field) {
            return fmt::format("{}x{}", field.value->x, field.value->y);
        },
        [](const NumberPairField& field) {
            return fmt::format("{}{}{}", field.value->x, field.separator, field.value->y);
        },
        [](const AutomaticField& field) {
            return *field.value ? fmt::to_string(**field.value) : std::string(automatic);
        },
        [](const OptionalField& field) {
            return *field.value ? fmt::to_string(**field.value) : std::string(none);
        },
        [](const SwitchField& field) { return std::string(*field.value ? "yes" : "no"); },
        [](const ColourField& field) {
            return fmt::format("#{:02x}{:02x}{:02x}", field.value->r, field.value->g,
                               field.value->b);
        },
        [](const ChoiceField& field) { return std::string(field.names[*field.value]); }};
    return std::visit(write, setting.field);
}

std::string allowed_values(const Setting& setting) {
    const auto range = [&](std::string_view kind, const auto& field) {
        return phrase("{} from {} to {}{}{}", kind, field.least, field.most,
                      setting.unit.empty() ? "" : " ", setting.unit);
    };
    const Overloaded describe{
        [&](const NumberField& field) { return range(phrase("a number"), field); },
        [&](const CountField& field) { return range(phrase("a whole number"), field); },
        [&](const CountPairField& field) {
            return range(phrase("WxH, each a whole number"), field);
        },
        [&](const NumberPairField& field) {
            return range(field.separator == 'x' ? phrase("WxH, each")
                                                : phrase("two numbers with a comma, each"),
                         field);
        },
        [&](const AutomaticField& field) {
            return range(phrase("auto, or a whole number"), field);
        },
        [&](const OptionalField& field) { return range(phrase("none, or a number"), field); },
        [](const SeedField&) { return phrase("a whole number from 0 to {}", SeedField::most); },
        [](const SwitchField&) { return phrase("yes or no"); },
        [](const ColourField&) { return phrase("a colour such as #c08040"); },
        [](const ChoiceField& field) {
            return phrase("one of {}", fmt::to_string(fmt::join(field.names, ", ")));
        }};
    return std::visit(describe, setting.field);
}

void validate(const Settings& settings) {
    for (const Setting& setting : settings) {
        assign(setting, text_of(setting));
    }
}

}  // namespace wend
