#include "gltf_file.h"

#include <QtEndian>

#include "wend/base/failure.h"

namespace wend {
namespace {

/// Takes the next chunk of a .glb off `rest`.
std::string_view take_chunk(std::string_view& rest) {
    constexpr std::size_t header = 8;
    if (rest.size() < header || qFromLittleEndian<quint32>(rest.data()) > rest.size() - header) {
        throw bad_input("the model is cut off.");
    }
    const std::string_view chunk = rest.substr(header, qFromLittleEndian<quint32>(rest.data()));
    rest.remove_prefix(header + chunk.size());
    return chunk;
}

}  // namespace

GltfFile::GltfFile(std::string_view bytes, Fetch fetch) : fetch_(std::move(fetch)) {
    if (bytes.starts_with("glTF")) {
        constexpr std::size_t header = 12;
        if (bytes.size() < header || qFromLittleEndian<quint32>(&bytes[8]) > bytes.size()) {
            throw bad_input("the model is cut off.");
        }
        if (const auto version = qFromLittleEndian<quint32>(&bytes[4]); version != 2) {
            throw bad_input("this is glTF {}, so export it again as glTF 2.", version);
        }
        std::string_view rest =
            bytes.substr(0, std::max<std::size_t>(qFromLittleEndian<quint32>(&bytes[8]), header))
                .substr(header);
        bytes = take_chunk(rest);
        binary_chunk_ = rest.empty() ? rest : take_chunk(rest);
    }
    json_ = parse_json(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())),
                       phrase("model"), "asset", "glTF");
    if (!json_.contains("asset")) {
        throw bad_input("this is not a glTF model.");
    }
    if (const std::string& version = root()["asset"]["version"].text();
        !version.starts_with("2.")) {
        throw bad_input("this is glTF {}, so export it again as glTF 2.", version);
    }
}

const std::vector<JsonField>& GltfFile::list(const char* key) {
    if (!lists_.contains(key)) {
        lists_[key] = root().items_of(key);
    }
    return lists_[key];
}

int GltfFile::index_in(const char* key, const JsonField& index) {
    const int value = index.count(0, most_in_a_model);
    index.require(value < std::ssize(list(key)), phrase("one of the {} {}", list(key).size(), key));
    return value;
}

std::string_view GltfFile::bytes_at(const JsonField& uri) {
    if (!files_.contains(uri.place())) {
        const std::string& text = uri.text();
        if (text.starts_with("data:")) {
            constexpr std::string_view marker = ";base64,";
            const std::size_t start = text.find(marker);
            uri.require(start != std::string::npos, "in base64");
            files_[uri.place()] =
                QByteArray::fromBase64(
                    QByteArray::fromRawData(text.data(), std::ssize(text))
                        .sliced(static_cast<qsizetype>(start) + std::ssize(marker)))
                    .toStdString();
        } else {
            files_[uri.place()] = fetch_(text);
        }
    }
    return *files_[uri.place()];
}

std::string_view GltfFile::view(const JsonField& index) {
    const JsonField& view = item("bufferViews", index);
    const JsonField& buffer = item("buffers", view["buffer"]);
    const std::string_view bytes = buffer.has("uri") ? bytes_at(buffer["uri"]) : binary_chunk_;
    const std::size_t offset = count_or(view, "byteOffset", 0);
    const std::size_t length = view["byteLength"].count(0, most_in_a_model);
    if (offset + length > bytes.size()) {
        throw bad_input(
            "{} reaches past the end of its buffer, so the model is cut off or damaged.",
            view.place());
    }
    return bytes.substr(offset, length);
}

int count_or(const JsonField& object, const char* key, int absent) {
    return object.has(key) ? object[key].count(0, most_in_a_model) : absent;
}

float number_or(const JsonField& object, const char* key, float absent) {
    return object.has(key) ? object[key].number(-1e9F, 1e9F) : absent;
}

}  // namespace wend
