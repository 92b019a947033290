#include "foreign_keys.h"

#include <map>

namespace wend {
namespace {

using Pointer = Json::json_pointer;

/// An object is an item with an id, in a list at the top of the file.
bool is_project_object(const Json& item, const Pointer& list) {
    return !list.empty() && list.parent_pointer().empty() && item.contains("id");
}

void collect(const Json& value, ObjectId owner, const Pointer& pointer, const KnownValues& known,
             std::vector<ForeignKey>& keys) {
    if (!value.is_structured()) {
        return;
    }
    for (const auto& [key, inner] : value.items()) {
        if (value.is_object() && !known.contains(&inner)) {
            keys.push_back({owner, (pointer / key).to_string(), inner.dump()});
        } else if (owner == landscape_id && value.is_array() && is_project_object(inner, pointer)) {
            collect(inner, inner["id"].get<ObjectId>(), Pointer(), known, keys);
        } else if (inner.is_structured()) {
            collect(inner, owner, pointer / key, known, keys);
        }
    }
}

}  // namespace

std::vector<ForeignKey> foreign_keys_of(const Json& file, const KnownValues& known) {
    std::vector<ForeignKey> keys;
    collect(file, landscape_id, Pointer(), known, keys);
    return keys;
}

void restore_foreign_keys(Json& file, const std::vector<ForeignKey>& keys) {
    // Owners are kept as JSON pointers, because a new key at the top moves the lists in memory.
    std::map<ObjectId, std::string> owners{{landscape_id, ""}};
    for (const auto& [name, list] : file.items()) {
        for (std::size_t i = 0; list.is_array() && i < list.size(); ++i) {
            owners[list[i]["id"].get<ObjectId>()] = (Pointer() / name / i).to_string();
        }
    }
    for (const auto& [owner, within, value] : keys) {
        if (const auto found = owners.find(owner); found != owners.end()) {
            const Pointer pointer(found->second + within);
            if (file.contains(pointer.parent_pointer()) && !file.contains(pointer)) {
                file[pointer] = Json::parse(value);
            }
        }
    }
}

}  // namespace wend
