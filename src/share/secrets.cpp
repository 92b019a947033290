#include "secrets.h"

#include <QByteArray>
#include <array>
#include <memory>

#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/x509v3.h>

#include "wend/base/failure.h"

namespace wend {
namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

void require_of_openssl(bool has_succeeded) {
    if (!has_succeeded) {
        throw system_failure("OpenSSL could not make a key, so nothing is shared.");
    }
}

std::string pem_of(const auto& write) {
    const Owned<BIO> out(BIO_new(BIO_s_mem()), BIO_free_all);
    require_of_openssl(out && write(out.get()) == 1);
    std::string text(BIO_ctrl_pending(out.get()), '\0');
    BIO_read(out.get(), text.data(), static_cast<int>(text.size()));
    return text;
}

}  // namespace

std::string new_secret() {
    std::array<unsigned char, 16> bytes{};
    require_of_openssl(RAND_bytes(bytes.data(), bytes.size()) == 1);
    return QByteArray(reinterpret_cast<const char*>(bytes.data()), bytes.size())
        .toHex()
        .toStdString();
}

bool is_same_secret(std::string_view given, std::string_view secret) {
    return given.size() == secret.size() &&
           CRYPTO_memcmp(given.data(), secret.data(), secret.size()) == 0;
}

Certificate self_signed_certificate(const std::string& address) {
    constexpr long day = 24L * 60 * 60;
    const Owned<EVP_PKEY> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const Owned<X509> owner(X509_new(), X509_free);
    X509* const certificate = owner.get();
    require_of_openssl(key && owner);

    // Firefox refuses a second certificate with the issuer and the serial number of one that it has
    // seen.
    const std::uint64_t serial = std::stoull(new_secret().substr(0, 15), nullptr, 16);
    const Owned<X509_EXTENSION> names(
        X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, ("IP:" + address).c_str()),
        X509_EXTENSION_free);
    X509_NAME* const subject = X509_get_subject_name(certificate);
    require_of_openssl(names && X509_set_version(certificate, X509_VERSION_3) == 1 &&
                       ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial) == 1 &&
                       X509_gmtime_adj(X509_getm_notBefore(certificate), -day) != nullptr &&
                       X509_gmtime_adj(X509_getm_notAfter(certificate), 90 * day) != nullptr &&
                       X509_NAME_add_entry_by_txt(
                           subject, "CN", MBSTRING_ASC,
                           reinterpret_cast<const unsigned char*>("Wendscape"), -1, -1, 0) == 1 &&
                       X509_set_issuer_name(certificate, subject) == 1 &&
                       X509_add_ext(certificate, names.get(), -1) == 1 &&
                       X509_set_pubkey(certificate, key.get()) == 1 &&
                       X509_sign(certificate, key.get(), EVP_sha256()) > 0);

    return {pem_of([&](BIO* out) { return PEM_write_bio_X509(out, certificate); }),
            pem_of([&](BIO* out) {
                return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr,
                                                nullptr);
            })};
}

}  // namespace wend
