#include "app/export/export_feature.h"

#include "app/export/csv.h"
#include "app/export/export_dialog.h"
#include "app/export/save_dialog.h"
#include "app/lab/lab.h"
#include "app/playback/playback.h"
#include "app/scenario/source_file.h"
#include "widgets/controls/notice.h"
#include "widgets/heap/heap_view.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace gclab {

ExportFeature::ExportFeature(Lab& lab) : QObject(&lab), lab_(lab) {
    const auto add = [this](const QString& text, const QKeySequence& keys, std::function<void()> act) {
        auto* action = new QAction(text, this);
        action->setShortcut(keys);
        const auto enable = [this, action] { action->setEnabled(lab_.playback().experiment()); };
        enable();
        connect(&lab_.playback(), &Playback::runChanged, action, enable);
        connect(action, &QAction::triggered, this, std::move(act));
        lab_.addToMenu(Lab::Menu::Export, action);
    };
    add(tr("Copy this step as a picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyStep(); });
    add(tr("This step as PNG or SVG…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] { ask(Format::Png); });
    add(tr("A collection as PDF…"), Qt::CTRL | Qt::Key_P, [this] { ask(Format::Pdf); });
    add(tr("A collection as an animated GIF…"), {}, [this] { ask(Format::Gif); });
    add(tr("The graphs as CSV…"), {}, [this] { saveGraphs(); });
}

// An export under way reads the run, so it must end first.
ExportFeature::~ExportFeature() {
    delete dialog_;
}

Look ExportFeature::look() const {
    const Theme theme = Theme::current();
    const HeapView& canvas = lab_.heap().canvas();
    return {.title = QString::fromStdString(lab_.scenario().fileName),
            .size = {1920, 1080},
            .theme = theme.kind,
            .view = lab_.heap().view(),
            .showsInternals = theme.showsInternals,
            .allReferences = canvas.showing().allReferences,
            .selection = canvas.showing().selection,
            .arranged = canvas.copyOfPicture()};
}

void ExportFeature::ask(Format format) {
    if (dialog_ && dialog_->isVisible()) return;
    lab_.playback().halt();
    auto* dialog = new ExportDialog(&lab_.window(), lab_.playback(), look(), format);
    connect(dialog, &ExportDialog::saved, this, &ExportFeature::announceSaved);
    dialog_ = dialog;
    dialog->open();
}

void ExportFeature::copyStep() {
    const std::shared_ptr<const Moment> moment = lab_.playback().moment();
    Sheet sheet(look());
    sheet.show(moment, Exporter::placeOf(moment->position.step));
    QGuiApplication::clipboard()->setImage(sheet.image());
    announce(tr("This step is on the clipboard, as a picture."));
}

void ExportFeature::saveGraphs() {
    const Playback& playback = lab_.playback();
    const QByteArray csv = graphsAsCsv(playback.experiment()->history(), playback.moment()->position.step);
    const QString name = QFileInfo(QString::fromStdString(lab_.scenario().fileName)).completeBaseName() + "-graphs";
    chooseExportFile(&lab_.window(), name, Format::Csv, [this, csv](const QString& path) {
        writeSourceFile(path, csv);
        announceSaved(path);
    });
}

void ExportFeature::announceSaved(const QString& path) {
    announce(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
}

void ExportFeature::announce(const QString& text) {
    constexpr std::chrono::seconds timeOnShow(5);
    if (!notice_) {
        lab_.addNotice(notice_ = new Notice);
        noticeTimer_.setSingleShot(true);
        connect(&noticeTimer_, &QTimer::timeout, notice_, &Notice::clear);
    }
    notice_->say(text);
    noticeTimer_.start(timeOnShow);
}

} // namespace gclab
