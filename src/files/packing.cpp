#include "packing.h"

#include <QtEndian>
#include <utility>

#include <zlib.h>

namespace wend {

Json packed(const QByteArray& bytes) {
    constexpr int quickest = 1;
    return qCompress(bytes, quickest).toBase64().toStdString();
}

QByteArray unpacked(const JsonField& field, qsizetype size, std::string_view must_be) {
    constexpr qsizetype header = 4;
    const QByteArray stream = QByteArray::fromBase64(QByteArray::fromStdString(field.text()));
    field.require(
        stream.size() > header && std::cmp_equal(qFromBigEndian<quint32>(stream.constData()), size),
        must_be);
    // qUncompress would inflate any amount, whatever length the stream declares.
    QByteArray bytes(size, Qt::Uninitialized);
    auto inflated = static_cast<uLongf>(size);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &inflated,
                                  reinterpret_cast<const Bytef*>(stream.constData()) + header,
                                  static_cast<uLong>(stream.size() - header));
    field.require(status == Z_OK && std::cmp_equal(inflated, size), must_be);
    return bytes;
}

}  // namespace wend
