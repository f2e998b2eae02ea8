#pragma once

#include <QMap>
#include <QString>

#include <functional>

class QWidget;

namespace gclab {

class Runner;

/// Sends a file to whatever opens its kind. One that nothing has claimed is a Java program.
class Opener {
public:
    using Handler = std::function<void(const QString& path)>;

    Opener(QWidget& window, Runner& runner) : window_(window), runner_(runner) {}

    void claim(const QString& ending, Handler handler) { handlers_[ending] = std::move(handler); }
    /// False if it is not claimed. Throws UserError.
    bool openClaimed(const QString& path) const;
    /// These two show what goes wrong.
    void open(const QString& path) const;
    void askAndOpen() const;

private:
    QWidget& window_;
    Runner& runner_;
    QMap<QString, Handler> handlers_;
};

} // namespace gclab
