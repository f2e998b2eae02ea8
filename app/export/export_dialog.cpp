#include "app/export/export_dialog.h"

#include "app/export/export_job.h"
#include "app/export/save_dialog.h"
#include "app/playback/playback.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/text/quantities.h"

#include <QButtonGroup>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace gclab {
namespace {

constexpr std::array offeredSizes = {QSize(960, 540), QSize(1280, 720), QSize(1920, 1080), QSize(1600, 1200)};

QString purposeOf(Format format) {
    switch (format) {
    case Format::Png: return ExportDialog::tr("The step on show, as a picture for a slide or a web page.");
    case Format::Svg: return ExportDialog::tr("The step on show, as a drawing that scales and can be edited.");
    case Format::Pdf: return ExportDialog::tr("A page for each step of a collection, with its narration.");
    default: return ExportDialog::tr("A collection as an animation, with time to read each step.");
    }
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Playback& playback, Look look, Format format)
    : QDialog(parent), playback_(playback), look_(std::move(look)), moment_(playback.moment()), choices_(new QWidget),
      form_(new QFormLayout(choices_)), purpose_(makeLabel({}, "muted")), preview_(new QLabel),
      status_(makeLabel({}, "muted")), failure_(new Notice), progress_(new QProgressBar),
      save_(new QPushButton(tr("Save…"))) {
    const Theme theme = Theme::current();
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);

    QStringList sizeNames;
    for (const QSize size : offeredSizes) sizeNames << QStringLiteral("%1 × %2").arg(size.width()).arg(size.height());
    form_->setContentsMargins({});
    form_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    formats_ = addChoice(tr("Format"), {"PNG", "SVG", "PDF", "GIF"}, int(format));
    addCollections();
    views_ = addChoice(tr("View"), {tr("Objects"), tr("Map"), tr("Graph")}, int(look_.view));
    // Paper is white.
    themes_ = addChoice(tr("Colours"), {tr("Light"), tr("Dark")}, format == Format::Pdf ? 0 : int(look_.theme));
    sizes_ = addChoice(tr("Size"), sizeNames, holdsOneStep(format) ? 2 : 1);

    // With large text on a small screen, the preview gives way to the buttons.
    const int room = screen()->availableSize().height() - theme.px(27);
    preview_->setFixedSize(theme.px(40), std::clamp(room, theme.px(5), theme.px(22.5)));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setAccessibleName(tr("Preview"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(theme.px(0.6));
    progress_->setAccessibleName(tr("Progress of the export"));
    save_->setProperty("role", "primary");
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setAutoDefault(false);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(preview_, 0, Qt::AlignHCenter);
    for (QWidget* widget : std::initializer_list<QWidget*>{purpose_, choices_, failure_, progress_})
        column->addWidget(widget);
    QBoxLayout* buttons = makeRow(nullptr, theme.px(0.5));
    column->addLayout(buttons);
    buttons->addWidget(status_, 1);
    buttons->addWidget(cancel);
    buttons->addWidget(save_);
    save_->setDefault(true);

    connect(cancel, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(save_, &QPushButton::clicked, this, [this] {
        chooseExportFile(this, suggestedName(), this->format(), [this](const QString& path) { start(path); });
    });
    connect(&playback, &Playback::runChanged, this, &ExportDialog::abandon);
    connect(&playback, &Playback::stateChanged, this, [this] {
        if (playback_.isPlaying()) abandon();
    });
    setWorking(false);
    refresh();
}

ExportDialog::~ExportDialog() = default;

QButtonGroup* ExportDialog::addChoice(const QString& label, const QStringList& names, int chosen) {
    auto* group = new QButtonGroup(this);
    QBoxLayout* row = makeRow(nullptr, Theme::current().px(0.3));
    for (const QString& name : names) {
        auto* button = new QPushButton(name);
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setAccessibleDescription(label);
        group->addButton(button, row->count());
        row->addWidget(button);
        connect(button, &QPushButton::toggled, button,
                [button](bool checked) { button->setIcon(checked ? iconOf(Glyph::Check) : QIcon()); });
    }
    group->button(chosen)->setChecked(true);
    form_->addRow(label, row);
    connect(group, &QButtonGroup::idClicked, this, &ExportDialog::refresh);
    return group;
}

/// It proposes the collection under way, or else the last before the step on show, or else the first to come.
void ExportDialog::addCollections() {
    const auto addNumber = [this](const QString& name) {
        auto* number = new QSpinBox;
        number->setRange(1, 999'999);
        number->setValue(int(moment_->scene.counters.collections));
        number->setKeyboardTracking(false);
        number->setAccessibleName(name);
        return number;
    };
    first_ = addNumber(tr("First collection"));
    last_ = addNumber(tr("Last collection"));
    QBoxLayout* row = makeRow(nullptr, Theme::current().px(0.5));
    row->addWidget(first_);
    row->addWidget(new QLabel(QStringLiteral("–")));
    row->addWidget(last_);
    row->addStretch();
    form_->addRow(tr("Collections"), row);
    connect(first_, &QSpinBox::valueChanged, this, [this, before = first_->value()](int now) mutable {
        const bool wasOne = last_->value() == std::exchange(before, now);
        if (wasOne || last_->value() < now) last_->setValue(now);
        refresh();
    });
    connect(last_, &QSpinBox::valueChanged, this, [this](int now) {
        if (first_->value() > now) first_->setValue(now);
    });
}

Format ExportDialog::format() const {
    return Format(formats_->checkedId());
}

Look ExportDialog::look() const {
    Look look = look_;
    look.view = HeapPanel::View(views_->checkedId());
    look.theme = ThemeKind(themes_->checkedId());
    look.size = offeredSizes.at(sizes_->checkedId());
    if (!holdsOneStep(format())) look.arranged.reset(); // it was arranged for another step
    return look;
}

CollectionRange ExportDialog::collections() const {
    return {uint32_t(first_->value()), uint32_t(last_->value())};
}

QString ExportDialog::suggestedName() const {
    const QString program = QFileInfo(look_.title).completeBaseName();
    if (holdsOneStep(format())) return program + "-step-" + QString::number(moment_->position.step);
    const QString name = program + "-gc-" + QString::number(first_->value());
    return first_->value() == last_->value() ? name : name + '-' + QString::number(last_->value());
}

void ExportDialog::refresh() {
    const bool isOneStep = holdsOneStep(format());
    purpose_->setText(purposeOf(format()));
    first_->setEnabled(!isOneStep);
    last_->setEnabled(!isOneStep);
    failure_->clear();

    // A collection that is not recorded yet has nothing to show, so the step on show stands in for it.
    const History& history = playback_.experiment()->history();
    const auto record = isOneStep ? std::nullopt : history.collection(collections().first);
    const bool isKept = record && record->firstStep >= history.firstStep();
    Sheet sheet(look());
    sheet.show(isKept ? std::make_shared<const Moment>(history.at({record->firstStep})) : moment_,
               isOneStep ? Exporter::placeOf(moment_->position.step) : QString());
    QImage image =
        sheet.image().scaled(preview_->size() * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(QPixmap::fromImage(std::move(image)));
}

void ExportDialog::setWorking(bool working) {
    if (!working) job_.reset();
    choices_->setEnabled(!working);
    save_->setEnabled(!working);
    progress_->setVisible(working);
    progress_->setRange(0, 0);
    status_->clear();
    if (!working) save_->setFocus();
}

void ExportDialog::start(const QString& path) {
    Exporter exporter{look(), format(), path};
    failure_->clear();
    setWorking(true);
    if (holdsOneStep(format())) {
        job_ = std::make_unique<ExportJob>(std::move(exporter), moment_);
    } else {
        status_->setText(tr("Running the program to the end of collection %1…").arg(countText(collections().last)));
        job_ = std::make_unique<ExportJob>(std::move(exporter), *playback_.experimentToRunAhead(), collections());
    }
    connect(job_.get(), &ExportJob::advanced, this, [this](int done, int total) {
        progress_->setRange(0, total);
        progress_->setValue(done);
        status_->setText(tr("Drawn %1 of %2 steps.").arg(countText(done), countText(total)));
    });
    connect(
        job_.get(), &ExportJob::finished, this,
        [this, path](const QString& failure) {
            setWorking(false);
            failure_->say(failure, Notice::Tone::Error);
            if (!failure.isEmpty()) return;
            Q_EMIT saved(path);
            accept();
        },
        Qt::QueuedConnection); // it ends the job, which must not be in the midst of a signal
}

void ExportDialog::reject() {
    if (job_) return setWorking(false);
    QDialog::reject();
}

void ExportDialog::abandon() {
    job_.reset();
    for (QDialog* question : findChildren<QDialog*>()) question->reject();
    QDialog::reject();
}

} // namespace gclab
