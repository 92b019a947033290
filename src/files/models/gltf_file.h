#pragma once

#include <bit>
#include <functional>
#include <map>

#include "wend/base/shared.h"

#include "json_field.h"

namespace wend {

/// The JSON of a .gltf or a .glb, and the bytes that it points into.
class GltfFile {
public:
    /// Gives the file that a relative URI names, or throws a Failure.
    using Fetch = std::function<Shared<std::string>(const std::string& uri)>;

    /// `bytes` must outlive it.
    GltfFile(std::string_view bytes, Fetch fetch);
    GltfFile(const GltfFile&) = delete;
    GltfFile& operator=(const GltfFile&) = delete;

    [[nodiscard]] JsonField root() { return {json_, known_}; }
    /// One of the lists at the top of the file, such as "nodes".
    [[nodiscard]] const std::vector<JsonField>& list(const char* key);
    /// Returns the value of `index`, which must be an index into that list.
    [[nodiscard]] int index_in(const char* key, const JsonField& index);
    [[nodiscard]] const JsonField& item(const char* key, const JsonField& index) {
        return list(key)[index_in(key, index)];
    }

    /// `index` is that of a buffer view.
    [[nodiscard]] std::string_view view(const JsonField& index);
    [[nodiscard]] std::string_view bytes_at(const JsonField& uri);

private:
    std::string_view binary_chunk_;
    Json json_;
    KnownValues known_;
    Fetch fetch_;
    std::map<std::string, std::vector<JsonField>> lists_;
    std::map<std::string, Shared<std::string>> files_;  ///< By the place of their URIs.
};

/// No count or offset in a model that is within the limits is greater.
inline constexpr int most_in_a_model = 1 << 30;

[[nodiscard]] int count_or(const JsonField& object, const char* key, int absent);
[[nodiscard]] float number_or(const JsonField& object, const char* key, float absent);

/// Reads a list of as many numbers as `absent` has, which is a GLM vector or matrix.
template <typename Numbers>
[[nodiscard]] Numbers numbers_or(const JsonField& object, const char* key, Numbers absent) {
    if (object.has(key)) {
        std::array<float, sizeof(Numbers) / sizeof(float)> numbers{};
        const std::vector<JsonField> items = object[key].items();
        object[key].require(items.size() == numbers.size(), phrase("{} numbers", numbers.size()));
        std::ranges::transform(items, numbers.begin(),
                               [](const JsonField& item) { return item.number(-1e9F, 1e9F); });
        return std::bit_cast<Numbers>(numbers);
    }
    return absent;
}

}  // namespace wend
