#pragma once

#include <QAbstractButton>

namespace gclab {

class ProseLabel;

/// An answer, or a lesson in the overview: a badge beside text that wraps.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT
public:
    enum class Look : uint8_t {
        Open,
        Taken,
        Right,
        Wrong,
        Missed, ///< right, but left out
        Passed, ///< neither right nor taken
    };

    ChoiceButton(QString badge, const QString& html, Look look);

    Look look() const { return look_; }

    /// "A" for the first answer. A number would be taken for an object's, or for the answer itself.
    static QString letterOf(size_t index);
    /// Of a right or a wrong answer.
    static QColor colourOf(bool right);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fit();

    QString badge_;
    Look look_;
};

} // namespace gclab
