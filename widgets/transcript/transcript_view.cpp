#include "widgets/transcript/transcript_view.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/transcript/transcript_model.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gclab {
namespace {

QFont lineFont() {
    return Theme::current().monoFont(0.87);
}

class LineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->font = lineFont();
        option->state &= ~QStyle::State_HasFocus;
    }
};

} // namespace

// A table, because its cost follows the rows in view and not the length of the text.
TranscriptView::TranscriptView(Content content)
    : content_(content), model_(new TranscriptModel(content == Content::GcLog, this)) {
    setModel(model_);
    setItemDelegate(new LineDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAutoScroll(false);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);

    auto* copyAll = new QAction(tr("Copy all"), this);
    connect(copyAll, &QAction::triggered, this, [this] { QGuiApplication::clipboard()->setText(text()); });
    addAction(copyAll);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    if (content == Content::Output) return;
    viewport()->setCursor(Qt::PointingHandCursor);
    const auto jump = [this](const QModelIndex& index) {
        const uint32_t collection = model_->collectionOf(index.row());
        if (collection == 0 || selectedIndexes().size() > 1) return;
        clearSelection();
        Q_EMIT collectionRequested(collection);
    };
    connect(this, &QTableView::clicked, this, jump);
    connect(this, &QTableView::activated, this, jump);
}

void TranscriptView::clear() {
    model_->clear();
}

void TranscriptView::append(std::span<const TextRecord> records) {
    for (const TextRecord& record : records)
        if ((record.stream == Stream::GcLog) == (content_ == Content::GcLog)) model_->append(record);
}

void TranscriptView::setMoment(const Moment& moment) {
    const std::optional<SceneCollection>& collection = moment.scene.collection;
    const bool changed = model_->setPlace(moment.position.step, collection ? collection->number : 0);
    fitCells();
    if (changed) follow();
    viewport()->update();
}

QString TranscriptView::text() const {
    QString all;
    for (int row = 0; row < model_->rowsWritten(); ++row) all += model_->index(row).data().toString() + '\n';
    return all;
}

void TranscriptView::fitCells() {
    const QFontMetricsF metrics(lineFont());
    if (const int height = int(metrics.height()); height != verticalHeader()->defaultSectionSize())
        verticalHeader()->setDefaultSectionSize(height);
    setColumnWidth(
        0, std::max(viewport()->width(), int(metrics.horizontalAdvance('0') * double(model_->longestLine() + 5))));
}

void TranscriptView::follow() {
    if (!isVisible()) return;
    executeDelayedItemsLayout();
    updateGeometries();
    const int left = horizontalScrollBar()->value();
    scrollTo(model_->index(std::max(0, model_->rowOfInterest())));
    horizontalScrollBar()->setValue(left);
}

void TranscriptView::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (isThemeChange(event) && model()) fitCells();
}

void TranscriptView::keyPressEvent(QKeyEvent* event) {
    if (event != QKeySequence::Copy) return QTableView::keyPressEvent(event);
    QModelIndexList rows = selectedIndexes();
    std::sort(rows.begin(), rows.end());
    QString lines;
    for (const QModelIndex& row : rows) lines += row.data().toString() + '\n';
    QGuiApplication::clipboard()->setText(lines);
}

void TranscriptView::paintEvent(QPaintEvent* event) {
    if (model_->rowCount() > 0) return QTableView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect().adjusted(0, 4, 0, 0), Qt::TextWordWrap,
                     content_ == Content::Output
                         ? tr("The program has printed nothing so far.")
                         : tr("No collection has ended yet. A click on an entry will go to its collection."));
}

void TranscriptView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitCells();
}

void TranscriptView::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    follow();
}

} // namespace gclab
