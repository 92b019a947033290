#include "picture_layout.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <vector>

#include <jpeglib.h>
// This must follow jpeglib.h, whose settings decide how the messages are numbered.
#include <jerror.h>
#include <libexif/exif-data.h>
#include <tiffio.h>

#include "wend/files/pictures.h"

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

/// A file in memory for libtiff, which records whether more was asked of it than it holds.
struct TiffSource {
    QByteArrayView bytes;
    toff_t position = 0;
    bool overrun = false;

    static tmsize_t read(thandle_t handle, void* to, tmsize_t count) {
        auto& source = *static_cast<TiffSource*>(handle);
        const toff_t start = std::min(source.position, size(handle));
        const auto given = static_cast<tmsize_t>(std::min<toff_t>(count, size(handle) - start));
        std::copy_n(source.bytes.data() + start, given, static_cast<char*>(to));
        source.position += given;
        source.overrun = source.overrun || given < count;
        return given;
    }

    static toff_t seek(thandle_t handle, toff_t offset, int whence) {
        toff_t& position = static_cast<TiffSource*>(handle)->position;
        const toff_t origin = whence == SEEK_END ? size(handle) : position;
        position = whence == SEEK_SET ? offset : origin + offset;
        return position;
    }

    static toff_t size(thandle_t handle) { return static_cast<TiffSource*>(handle)->bytes.size(); }
};

/// Returns the offset just past the current page's last strip or tile.
toff_t end_of_pixels(TIFF* tiff) {
    const std::uint32_t last =
        (TIFFIsTiled(tiff) != 0 ? TIFFNumberOfTiles(tiff) : TIFFNumberOfStrips(tiff)) - 1;
    return TIFFGetStrileOffset(tiff, last) + TIFFGetStrileByteCount(tiff, last);
}

/// Decodes at an eighth of the size, which is the quickest way to make libjpeg read every byte.
void skim(jpeg_decompress_struct& jpeg) {
    jpeg_read_header(&jpeg, TRUE);
    if (std::int64_t{jpeg.image_width} * jpeg.image_height > max_picture_pixels) {
        return;
    }
    jpeg.scale_denom = 8;
    jpeg_start_decompress(&jpeg);
    std::vector<JSAMPLE> samples(std::size_t{jpeg.output_width} * jpeg.output_components);
    JSAMPROW row = samples.data();
    while (jpeg.output_scanline < jpeg.output_height) {
        jpeg_read_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_decompress(&jpeg);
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

bool is_cut_off_jpeg(const QByteArray& bytes) {
    jpeg_error_mgr errors{};
    jpeg_decompress_struct jpeg{};
    jpeg.err = jpeg_std_error(&errors);
    // By default, libjpeg prints its warnings and ends the process on an error.
    errors.error_exit = [](j_common_ptr) { throw std::runtime_error("libjpeg stopped"); };
    errors.emit_message = [](j_common_ptr state, int /*level*/) {
        if (state->err->msg_code == JWRN_JPEG_EOF) {
            state->err->error_exit(state);
        }
    };
    const std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> owner(
        &jpeg, jpeg_destroy_decompress);
    try {
        jpeg_create_decompress(&jpeg);
        jpeg_mem_src(&jpeg, reinterpret_cast<const uchar*>(bytes.data()), bytes.size());
        skim(jpeg);
        return false;
    } catch (const std::runtime_error&) {
        return errors.msg_code == JWRN_JPEG_EOF;
    }
}

bool is_cut_off_pdf(const QByteArray& bytes) {
    return !bytes.right(1024).contains("%%EOF");  // Acrobat looks this far back.
}

bool is_cut_off_png(const QByteArray& bytes) {
    return bytes.lastIndexOf("IEND\xAE\x42\x60\x82") < 0;
}

bool is_cut_off_tiff(const QByteArray& bytes) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    const auto stay_silent = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), stay_silent, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), stay_silent, nullptr);
    TiffSource source{bytes};
    // The mode asks libtiff to read, and neither to map the file nor to split its strips.
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(
        TIFFClientOpenExt(
            "", "rmc", &source, TiffSource::read,
            [](thandle_t, void*, tmsize_t) { return tmsize_t{0}; }, TiffSource::seek,
            [](thandle_t) { return 0; }, TiffSource::size, nullptr, nullptr, options.get()),
        TIFFClose);
    for (bool has_page = tiff != nullptr; has_page; has_page = TIFFReadDirectory(tiff.get()) != 0) {
        if (end_of_pixels(tiff.get()) > TiffSource::size(&source)) {
            return true;
        }
    }
    return source.overrun;
}

bool ends_inside_a_box(const QByteArray& heic) {
    constexpr int header = 8;
    qint64 box = 0;
    // A length of 0 or 1 is no length, and leaves the end of the box unknown here.
    while (box + header <= heic.size() && number_at(heic, box, 4) >= header) {
        box += number_at(heic, box, 4);
    }
    return box != heic.size() && box + header > heic.size();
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
    // libexif expects the six bytes that a JPEG puts first, and only some writers keep them.
    QByteArray block = exif_in_chunks(bytes);
    if (!block.startsWith("Exif")) {
        block.prepend("Exif\0\0", 6);
    }
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(reinterpret_cast<const uchar*>(block.constData()),
                                static_cast<unsigned>(block.size())),
        exif_data_unref);
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int orientation = entry && entry->size == sizeof(ExifShort)
                                ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))
                                : 1;
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

}  // namespace wend
