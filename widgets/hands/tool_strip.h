#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QMenu;
class QToolButton;

namespace gclab {

/// One low row of buttons that open menus, with a hint in the room that they leave.
class ToolStrip : public QWidget {
    Q_OBJECT
public:
    enum class Side : uint8_t { Left, Right };
    /// Called on an empty menu each time it opens.
    using Filler = std::function<void(QMenu&)>;

    ToolStrip();

    /// The key opens it from anywhere in the window.
    QToolButton* addTool(Side side, const QString& text, const QString& purpose, Qt::Key key, Filler fill);

    /// Ways to say it, the longest first. An urgent one stands out.
    void setHint(const QStringList& wordings, bool urgent = false);
    QString hint() const { return hint_.value(0); }

    /// Makes a button look alarming, or ordinary again.
    static void setAlarming(QToolButton& button, bool alarming);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect hintRect() const;

    QBoxLayout* row_;
    int leftCount_ = 0;
    QStringList hint_;
    bool urgent_ = false;
};

} // namespace gclab
