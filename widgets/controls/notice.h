#pragma once

#include <QFrame>

class QLabel;

namespace gclab {

/// A tinted box with a few lines of plain text. It is hidden while it has none.
class Notice : public QFrame {
    Q_OBJECT
public:
    enum class Tone : uint8_t { Information, Error };

    explicit Notice(QWidget* parent = nullptr);

    void say(const QString& text, Tone tone = Tone::Information);
    void clear() { say({}); }
    QString text() const;

    /// To the right of the text.
    void addButton(QWidget* button);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* label_;
    Tone tone_ = Tone::Information;
};

} // namespace gclab
