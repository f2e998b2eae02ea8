#pragma once

#include "core-gc/journal/history/history.h"

#include <QTableView>

namespace gclab {

class TranscriptModel;

/// The program's output, or the GC log, as far as the position. Lines of the log that lie ahead stay, faint, so that a
/// click can go forwards as well as back.
class TranscriptView : public QTableView {
    Q_OBJECT
public:
    enum class Content : uint8_t { Output, GcLog };

    explicit TranscriptView(Content content);

    void clear();
    /// Takes those of the records that are its own.
    void append(std::span<const TextRecord> records);
    void setMoment(const Moment& moment);

    /// All that has been written by the position.
    QString text() const;

Q_SIGNALS:
    void collectionRequested(uint32_t number);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fitCells();
    void follow();

    Content content_;
    TranscriptModel* model_;
};

} // namespace gclab
