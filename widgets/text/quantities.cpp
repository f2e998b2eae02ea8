#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Quantities)
};

constexpr Bytes exactBelow = 10_KB;

/// The user's, but with separators even under the C locale.
QLocale numberLocale() {
    QLocale locale;
    return locale.language() == QLocale::C ? QLocale(QLocale::English) : locale;
}

/// Three significant digits, or all of the whole ones, with no trailing zeros.
QString rounded(double value) {
    const double scale = value < 10 ? 100 : value < 100 ? 10 : 1;
    return numberLocale().toString(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

} // namespace

QString countText(uint64_t count) {
    return numberLocale().toString(qulonglong(count));
}

QString objectsText(uint64_t count) {
    return count == 1 ? Text::tr("1 object") : Text::tr("%1 objects").arg(countText(count));
}

QString referencesText(uint64_t count) {
    return count == 1 ? Text::tr("1 reference") : Text::tr("%1 references").arg(countText(count));
}

QString cardsText(uint64_t count) {
    return count == 1 ? Text::tr("1 card") : Text::tr("%1 cards").arg(countText(count));
}

QString regionsText(uint64_t count) {
    return count == 1 ? Text::tr("1 region") : Text::tr("%1 regions").arg(countText(count));
}

QString sizeText(Bytes size) {
    if (size < exactBelow) return Text::tr("%1 B").arg(countText(size.count()));
    if (size < 1_MB - 512_B) return Text::tr("%1 KB").arg(rounded(size.real() / (1_KB).real()));
    if (size < 1024_MB) return Text::tr("%1 MB").arg(rounded(size.real() / (1_MB).real()));
    return Text::tr("%1 GB").arg(rounded(size.real() / (1024_MB).real()));
}

QString fillText(Bytes used, Bytes capacity) {
    return Text::tr("%1 of %2")
        .arg(capacity < exactBelow ? countText(used.count()) : sizeText(used), sizeText(capacity));
}

QString durationText(Duration duration) {
    const double seconds = inSeconds(duration);
    if (seconds >= 1 || seconds == 0) return Text::tr("%1 s").arg(rounded(seconds));
    if (seconds >= 1e-3) return Text::tr("%1 ms").arg(rounded(seconds * 1e3));
    return Text::tr("%1 µs").arg(rounded(seconds * 1e6));
}

QString percentText(double percent) {
    return Text::tr("%1%").arg(rounded(percent));
}

QString addressText(Address address) {
    return "0x" + QString::number((address - heapStart).count(), 16).toUpper().rightJustified(4, '0');
}

QString translated(const Message& message) {
    return QString::fromStdString(message.fill(QCoreApplication::translate("Message", message.pattern).toStdString()));
}

QString withoutWideSpaces(QString text) {
    static const QString wide = R"([\x{3000}-\x{9fff}\x{ff00}-\x{ffef}])";
    static const QRegularExpression between("[“「].*[”」](*SKIP)(*FAIL)|(?<=" + wide + ") (?=" + wide + ")");
    text.remove(between);
    return text;
}

} // namespace gclab
