#pragma once

#include <memory>
#include <utility>

namespace wend {

/// A large immutable value whose copies cost a pointer. It is never null.
template <typename T>
class Shared {
public:
    Shared() : Shared(T{}) {}
    Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    /// Compares the values, unless both point to the same one.
    bool operator==(const Shared& other) const {
        return value_ == other.value_ || *value_ == *other.value_;
    }

private:
    std::shared_ptr<const T> value_;
};

}  // namespace wend
