#include <QDir>
#include <QFileInfo>
#include <functional>

#include <cpl_string.h>
#include <cpl_vsi.h>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"

#include "heightmaps/gdal_sandbox.h"

namespace wend {
namespace {

using ReadNamed = std::function<QByteArray(const QString& name)>;

/// Names are matched in any case, as on the Windows machines that most of these files come from.
std::map<QString, QByteArray> sidecars_of(const QString& name, const QStringList& neighbours,
                                          const ReadNamed& read) {
    const QString extension = extension_of(name);
    const QString stem = name.chopped(extension.isEmpty() ? 0 : extension.size() + 1);
    const std::vector<std::pair<QString, QString>> wanted{
        {"prj", stem + ".prj"}, {"hdr", stem + ".hdr"},
        {"hdr", name + ".hdr"}, {"aux.xml", name + ".aux.xml"},
        {"wld", name + 'w'},    {"wld", stem + '.' + extension.left(1) + extension.right(1) + 'w'},
        {"wld", stem + ".wld"}, {"wld", stem + ".tfw"},
        {"wld", stem + ".pgw"}};
    std::map<QString, QByteArray> sidecars;
    for (const auto& [kind, sidecar] : wanted) {
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            for (const QString& neighbour : neighbours) {
                if (!sidecars.contains(kind) && neighbour.compare(sidecar, sensitivity) == 0) {
                    sidecars[kind] = read(neighbour);
                }
            }
        }
    }
    return sidecars;
}

/// A download often has a preview picture too, so a PNG counts only if there is nothing else.
QString only_raster_among(const QStringList& names) {
    QStringList rasters;
    QStringList pictures;
    for (const QString& name : names) {
        const QString extension = extension_of(name);
        if (readable_heightmap_extensions().contains(extension) && extension != "zip" &&
            !name.startsWith("__MACOSX/")) {
            (extension == "png" ? pictures : rasters) << name;
        }
    }
    rasters = rasters.isEmpty() ? pictures : rasters;
    if (rasters.isEmpty()) {
        throw bad_input("the archive holds no heightmap of a kind that can be read.");
    }
    if (rasters.size() > 1) {
        throw bad_input("the archive holds {} heightmaps ({}{}), so unpack it and choose one.",
                        rasters.size(), rasters.mid(0, 3).join(", ").toStdString(),
                        rasters.size() > 3 ? ", …" : "");
    }
    return rasters.front();
}

RasterFiles unzipped(const QByteArray& archive) {
    GdalSandbox sandbox;
    const std::string root = "/vsizip/" + sandbox.put("download.zip", archive);
    const CPLStringList listing(VSIReadDirRecursive(root.c_str()));
    QStringList names;
    for (int i = 0; i < listing.size(); ++i) {
        names << QString::fromUtf8(listing[i]);
    }
    if (names.isEmpty()) {
        throw bad_input("the archive is empty or cut off, so download it again.");
    }
    const ReadNamed read = [&](const QString& name) {
        const std::string path = root + '/' + name.toStdString();
        VSIStatBufL status{};
        if (VSIStatL(path.c_str(), &status) == 0 && status.st_size > max_file_size) {
            throw bad_input("{} in it is past the limit of 1 GiB.", name.toStdString());
        }
        QByteArray bytes(status.st_size, Qt::Uninitialized);
        const std::unique_ptr<VSILFILE, int (*)(VSILFILE*)> file(VSIFOpenL(path.c_str(), "rb"),
                                                                 VSIFCloseL);
        if (!file || std::cmp_not_equal(VSIFReadL(bytes.data(), 1, bytes.size(), file.get()),
                                        bytes.size())) {
            throw bad_input("{} cannot be unpacked from it here, so unpack it yourself.",
                            name.toStdString());
        }
        return bytes;
    };
    const QString name = only_raster_among(names);
    return {QFileInfo(name).fileName(), read(name), sidecars_of(name, names, read)};
}

}  // namespace

RasterFiles raster_files_of(const QString& path, const QByteArray& bytes) {
    if (bytes.startsWith("PK\x03\x04")) {
        return unzipped(bytes);
    }
    RasterFiles files{QFileInfo(path).fileName(), bytes};
    // If it is a link, its sidecars may lie beside that or beside the file itself.
    for (const QFileInfo& info : {QFileInfo(path), QFileInfo(real_path_of(path))}) {
        const ReadNamed read = [&](const QString& name) {
            const QFileInfo sidecar(info.dir(), name);
            return sidecar.size() > 0 ? read_file(sidecar.filePath()) : QByteArray();
        };
        files.sidecars.merge(sidecars_of(info.fileName(), info.dir().entryList(QDir::Files), read));
    }
    return files;
}

}  // namespace wend
