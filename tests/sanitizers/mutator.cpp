// Most changes to the bytes of a project only break its JSON, so these change a value instead.

#include <array>

#include <nlohmann/json.hpp>

#include "wend/base/random.h"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room,
                                               unsigned seed) {
    // NOLINTEND(readability-identifier-naming)
    using nlohmann::json;
    wend::Random random(seed);
    json file = json::parse(bytes, bytes + size, nullptr, false);
    if (!file.is_object() || random.chance(0.2F)) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    json* value = &file;
    while (value->is_structured() && !value->empty() && !random.chance(0.03F)) {
        value = &*std::next(value->begin(), random.below(static_cast<int>(value->size())));
    }
    if (value->is_number()) {
        const double was = value->get<double>();
        const std::array choices{0.0,     1.0,      -was,     1e-6, was + 1,
                                 was - 1, was / 16, was * 16, 1e4,  1e30};
        *value = choices.at(random.below(choices.size()));
    } else if (value->is_string() && !value->get_ref<std::string&>().empty()) {
        auto& text = value->get_ref<std::string&>();
        text[random.below(text.size())] = "#.-A"[random.below(4)];
    } else if (value->is_array() && !value->empty()) {
        random.chance(0.5F) ? value->push_back(value->front()) : value->erase(0);
    } else {
        *value = {random.between(-9.0F, 9.0F), random.between(-9.0F, 9.0F)};
    }
    const std::string text = file.dump(-1, ' ', false, json::error_handler_t::replace);
    return text.copy(bytes, room);
}
