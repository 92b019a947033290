#include "picture_layout.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>

namespace wend {
namespace {

enum class Order : std::uint8_t { little, big };

/// The unsigned number of `length` bytes at `at`. Bytes past the end count as zero.
qint64 number_at(const QByteArray& bytes, qint64 at, int length = 1, Order order = Order::big) {
    qint64 number = 0;
    for (int i = 0; i < length; ++i) {
        const qint64 place = at + (order == Order::big ? i : length - 1 - i);
        number = 256 * number + (place < bytes.size() ? static_cast<uchar>(bytes[place]) : 0);
    }
    return number;
}

/// Where the values of one tag lie.
struct TiffField {
    qint64 at = 0;
    qint64 count = 0;
    int length = 0;  ///< Bytes a value.
};

/// The first directory of a TIFF file (TIFF 6.0, section 2). An EXIF block has the same form.
struct TiffDirectory {
    Order order;
    qint64 end = 0;  ///< Past the last byte of the directory and of its values.
    std::map<qint64, TiffField> fields;
};

TiffDirectory directory_of(const QByteArray& bytes) {
    constexpr std::array length_of_type{0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8};
    const Order order = bytes.startsWith("II") ? Order::little : Order::big;
    const qint64 start = number_at(bytes, 4, 4, order);
    const qint64 entries_end = start + 2 + 12 * number_at(bytes, start, 2, order);
    TiffDirectory directory{.order = order, .end = entries_end + 4};
    for (qint64 entry = start + 2; entry < entries_end; entry += 12) {
        const qint64 type = number_at(bytes, entry + 2, 2, order);
        const int length = type < std::ssize(length_of_type) ? length_of_type.at(type) : 0;
        const qint64 count = number_at(bytes, entry + 4, 4, order);
        const qint64 at = count * length > 4 ? number_at(bytes, entry + 8, 4, order) : entry + 8;
        if (length > 0) {
            directory.fields[number_at(bytes, entry, 2, order)] = {at, count, length};
            directory.end = std::max(directory.end, at + count * length);
        }
    }
    return directory;
}

QByteArray exif_in_chunks(const QByteArray& bytes) {
    if (bytes.startsWith("\x89PNG")) {
        for (qint64 at = 8; at < bytes.size(); at += 12 + number_at(bytes, at, 4)) {
            if (bytes.mid(at + 4, 4) == "eXIf") {
                return bytes.mid(at + 8, number_at(bytes, at, 4));
            }
        }
    } else if (bytes.startsWith("RIFF")) {
        for (qint64 at = 12; at < bytes.size();) {
            const qint64 length = number_at(bytes, at + 4, 4, Order::little);
            if (bytes.mid(at, 4) == "EXIF") {
                return bytes.mid(at + 8, length);
            }
            at += 8 + length + length % 2;
        }
    }
    return {};
}

}  // namespace

bool is_cut_off_bmp(const QByteArray& bytes) {
    return number_at(bytes, 2, 4, Order::little) > bytes.size();
}

bool is_cut_off_gif(const QByteArray& bytes) {
    const auto palette_length = [&](qint64 flags_at) {
        const qint64 flags = number_at(bytes, flags_at);
        return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0;
    };
    // Each frame (',') and extension ('!') ends in a run of counted blocks, and ';' ends the file.
    qint64 at = 13 + palette_length(10);
    while (number_at(bytes, at) == ',' || number_at(bytes, at) == '!') {
        at += number_at(bytes, at) == ',' ? 11 + palette_length(at + 9) : 2;
        while (number_at(bytes, at) != 0) {
            at += 1 + number_at(bytes, at);
        }
        ++at;
    }
    return at >= bytes.size();
}

bool is_cut_off_heic(const QByteArray& bytes) {
    // Samsung phones add a trailer that is not a box, so the walk ends with the box of pixels.
    for (qint64 at = 0; at + 8 <= bytes.size();) {
        const qint64 stated = number_at(bytes, at, 4);
        const qint64 length = stated == 1 ? number_at(bytes, at + 10, 6) : stated;
        if (length == 0 || bytes.mid(at + 4, 4) == "mdat") {
            return at + length > bytes.size();
        }
        at += length;
    }
    return true;
}

bool is_cut_off_jpeg(const QByteArray& bytes) {
    // The end marker that counts comes after the headers, which may hold a thumbnail with its own.
    constexpr int start_of_scan = 0xDA;
    qint64 at = 2;
    while (number_at(bytes, at) == 0xFF && number_at(bytes, at + 1) != start_of_scan) {
        at += number_at(bytes, at + 1) == 0xFF ? 1 : 2 + number_at(bytes, at + 2, 2);
    }
    return bytes.indexOf("\xFF\xD9", at) < 0;
}

bool is_cut_off_pdf(const QByteArray& bytes) {
    return !bytes.right(1024).contains("%%EOF");  // Acrobat looks this far back.
}

bool is_cut_off_png(const QByteArray& bytes) {
    return bytes.lastIndexOf("IEND\xAE\x42\x60\x82") < 0;
}

bool is_cut_off_tiff(const QByteArray& bytes) {
    constexpr int strip_starts = 273;
    constexpr int strip_lengths = 279;
    TiffDirectory directory = directory_of(bytes);
    if (directory.end > bytes.size()) {
        return true;
    }
    const auto last_of = [&](int tag) {
        const auto [at, count, length] = directory.fields[tag];
        return count > 0 ? number_at(bytes, at + (count - 1) * length, std::min(length, 4),
                                     directory.order)
                         : 0;
    };
    return last_of(strip_starts) + last_of(strip_lengths) > bytes.size();
}

bool is_cut_off_webp(const QByteArray& bytes) {
    return 8 + number_at(bytes, 4, 4, Order::little) > bytes.size();
}

QByteArray without_gain_map_references(QByteArray heic) {
    // A box is its length, its type and its contents. These two have four bytes before their own.
    constexpr int header = 12;
    const auto end_of = [&](qint64 box) {
        return box + std::max<qint64>(number_at(heic, box, 4), 8);
    };
    const auto find = [&](const char* type, qint64 box) {
        while (box < heic.size() && heic.mid(box + 4, 4) != type) {
            box = end_of(box);
        }
        return box;
    };
    if (!heic.left(end_of(0)).contains("tmap")) {
        return heic;
    }
    const qint64 references = find("iref", find("meta", 0) + header);
    const qint64 end = std::min<qint64>(end_of(references), heic.size());
    for (qint64 box = references + header; box < end; box = end_of(box)) {
        if (const QByteArray type = heic.mid(box + 4, 4); type == "auxl" || type == "cdsc") {
            heic.replace(box + 4, 4, "free");
        }
    }
    return heic;
}

QSize size_of_bmp(const QByteArray& bytes) {
    const int length = number_at(bytes, 14) == 12 ? 2 : 4;  // OS/2's header has shorter fields.
    const auto side = [&](qint64 at) {
        // A negative height means that the top row comes first.
        const qint64 stated = static_cast<qint32>(number_at(bytes, at, length, Order::little));
        return static_cast<int>(std::abs(stated));
    };
    return {side(18), side(18 + length)};
}

int orientation_in_chunks(const QByteArray& bytes) {
    constexpr int orientation_tag = 274;
    QByteArray exif = exif_in_chunks(bytes);
    if (exif.startsWith("Exif")) {  // Some writers keep the six bytes that a JPEG puts first.
        exif.remove(0, 6);
    }
    TiffDirectory directory = directory_of(exif);
    const TiffField field = directory.fields[orientation_tag];
    const qint64 orientation = field.count == 1 ? number_at(exif, field.at, 2, directory.order) : 1;
    return orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) : 1;
}

}  // namespace wend
