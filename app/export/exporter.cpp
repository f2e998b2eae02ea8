#include "app/export/exporter.h"

#include "app/export/gif_writer.h"
#include "app/scenario/source_file.h"
#include "widgets/text/quantities.h"

#include <QBuffer>
#include <QEasingCurve>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>
#include <QSvgGenerator>

namespace gclab {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr int pixelsPerInch = 96;

void showStep(Sheet& sheet, const History& history, StepNumber step, StepRange steps) {
    sheet.show(std::make_shared<const Moment>(history.at({step})), Exporter::placeOf(step, steps));
}

QByteArray pngOf(const Sheet& sheet) {
    QBuffer buffer;
    if (!sheet.image().save(&buffer, "png")) throw std::bad_alloc();
    return buffer.data();
}

QByteArray svgOf(const Sheet& sheet) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pixelsPerInch);
    generator.setSize(sheet.size());
    generator.setViewBox(QRect({}, sheet.size()));
    // Before 6.5, Qt escapes all text but these two.
    const auto escaped = [](const QString& text) {
        return QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? text.toHtmlEscaped() : text;
    };
    generator.setTitle(escaped(sheet.heading()));
    generator.setDescription(escaped(sheet.narration().headline + ' ' + sheet.narration().reason));
    QPainter painter(&generator);
    sheet.paint(painter);
    painter.end();

    QByteArray svg = buffer.data();
    svg.removeIf([](char byte) { return uint8_t(byte) < ' ' && byte != '\n'; }); // XML cannot hold them
    // Qt names only the first family, and a viewer that lacks it would fall back on Times.
    const QByteArray family = "font-family=\"" + Theme(ThemeKind::Light).font().family().toUtf8();
    return svg.replace(family + '"', family + ", Helvetica, Arial, sans-serif\"");
}

milliseconds timeToRead(const Narration& narration) {
    milliseconds time = 700ms;
    for (const QChar character : narration.headline + narration.reason)
        time += character.script() == QChar::Script_Han ? 110ms : 35ms;
    return std::min(time, 9000ms);
}

GifPalette paletteFor(const Look& look, const History& history, StepRange steps, FunctionRef<void()> meanwhile) {
    constexpr uint64_t mostStudied = 16;
    const uint64_t studied = std::min(steps.count(), mostStudied);
    GifPalette palette;
    Sheet sheet(look);
    for (uint64_t i = 0; i < studied; ++i) {
        meanwhile();
        showStep(sheet, history, steps.last - (studied - 1 - i) * steps.count() / studied, steps);
        palette.study(sheet.image(0.5)); // with the colours of things that fade
        palette.study(sheet.image());
    }
    palette.choose();
    return palette;
}

} // namespace

QString Exporter::placeOf(StepNumber step, StepRange steps) {
    return tr("Step %1 of %2").arg(countText(step - steps.first + 1), countText(steps.count()));
}

QString Exporter::placeOf(StepNumber step) {
    return tr("Step %1").arg(countText(step));
}

void Exporter::checkPath() const {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) failToWrite(path, file.errorString());
}

void Exporter::write(std::shared_ptr<const Moment> moment, const QString& place) const {
    Sheet sheet(look);
    sheet.show(std::move(moment), place);
    const QByteArray bytes = format == Format::Svg ? svgOf(sheet) : pngOf(sheet);
    progress(1, 1);
    writeSourceFile(path, bytes);
}

void Exporter::write(const History& history, StepRange steps) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == Format::Pdf)
        writePages(buffer, history, steps);
    else
        writeAnimation(buffer, history, steps);
    progress(steps.count(), steps.count());
    writeSourceFile(path, buffer.data());
}

void Exporter::writePages(QIODevice& device, const History& history, StepRange steps) const {
    Sheet sheet(look);
    showStep(sheet, history, steps.first, steps);
    QPdfWriter pdf(&device);
    pdf.setTitle(sheet.heading());
    pdf.setCreator("gclab");
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(look.size) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    for (StepNumber step = steps.first; step <= steps.last; ++step) {
        progress(step - steps.first, steps.count());
        if (step != steps.first) {
            showStep(sheet, history, step, steps);
            pdf.newPage();
        }
        sheet.paint(painter);
    }
}

void Exporter::writeAnimation(QIODevice& device, const History& history, StepRange steps) const {
    constexpr int glideFrames = 15;
    constexpr milliseconds frameTime = 40ms, restBeforeRepeating = 1500ms;
    const QEasingCurve easing(QEasingCurve::InOutSine);
    GifWriter gif(device, look.size, paletteFor(look, history, steps, [&] { progress(0, steps.count()); }));
    Sheet sheet(look);
    for (StepNumber step = steps.first; step <= steps.last; ++step) {
        showStep(sheet, history, step, steps);
        for (int frame = 1; frame < glideFrames && step != steps.first; ++frame) {
            progress(step - steps.first, steps.count());
            gif.add(sheet.image(easing.valueForProgress(double(frame) / glideFrames)), frameTime);
        }
        gif.add(sheet.image(),
                hold.value_or(timeToRead(sheet.narration())) + (step == steps.last ? restBeforeRepeating : 0ms));
    }
}

} // namespace gclab
