#include "gpu/mesh_cache.h"

#include <algorithm>
#include <utility>

namespace wend {
namespace {

/// Bounds the memory that one small mesh can keep from being freed.
constexpr vk::DeviceSize batch_bytes = 2U << 20U;

std::span<const std::byte> vertex_bytes(const Mesh& mesh) {
    return std::as_bytes(std::span(mesh.vertices));
}

std::span<const std::byte> index_bytes(const Mesh& mesh) {
    return std::as_bytes(std::span(mesh.indices));
}

}  // namespace

void MeshCache::update(Commands& commands, std::span<const std::shared_ptr<const Mesh>> wanted) {
    std::vector<Copy*> arrivals;
    for (const std::shared_ptr<const Mesh>& mesh : wanted) {
        const auto [entry, is_new] = copies_.try_emplace(mesh.get(), Copy{mesh});
        entry->second.is_wanted = true;
        if (is_new) {
            arrivals.push_back(&entry->second);
        }
    }
    for (auto entry = copies_.begin(); entry != copies_.end();) {
        if (std::exchange(entry->second.is_wanted, false)) {
            ++entry;
        } else {
            commands.keep(entry->second.buffer);
            entry = copies_.erase(entry);
        }
    }
    if (arrivals.empty()) {
        return;
    }

    std::vector<Copy*> batch;
    vk::DeviceSize filled = 0;
    for (Copy* copy : arrivals) {
        const auto size = vertex_bytes(*copy->mesh).size() + index_bytes(*copy->mesh).size();
        if (filled > 0 && filled + size > batch_bytes) {
            upload(commands, batch, filled);
            batch.clear();
            filled = 0;
        }
        copy->offset = filled;
        filled += size;
        batch.push_back(copy);
    }
    upload(commands, batch, filled);
    barrier(commands, use::copy_target, use::geometry);
}

void MeshCache::upload(Commands& commands, std::span<Copy* const> batch, vk::DeviceSize size) {
    using Usage = vk::BufferUsageFlagBits;
    const Buffer& staging =
        commands.keep(Buffer(gpu_, size, Usage::eTransferSrc, Buffer::Home::host));
    const auto buffer = std::make_shared<const Buffer>(
        gpu_, size, Usage::eTransferDst | Usage::eVertexBuffer | Usage::eIndexBuffer,
        Buffer::Home::device);
    for (Copy* copy : batch) {
        std::byte* const start = staging.bytes.subspan(copy->offset).data();
        std::ranges::copy(index_bytes(*copy->mesh),
                          std::ranges::copy(vertex_bytes(*copy->mesh), start).out);
        copy->buffer = buffer;
    }
    commands.copyBuffer(*staging.handle, *buffer->handle, vk::BufferCopy{.size = size});
}

void MeshCache::bind(const Commands& commands, const Mesh& mesh) const {
    const Copy& copy = copies_.at(&mesh);
    commands.bindVertexBuffers(0, *copy.buffer->handle, copy.offset);
    commands.bindIndexBuffer(*copy.buffer->handle, copy.offset + vertex_bytes(mesh).size(),
                             vk::IndexType::eUint32);
}

}  // namespace wend
