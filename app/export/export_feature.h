#pragma once

#include "app/export/formats.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

namespace gclab {

class Lab;
class Notice;
struct Look;

/// Joins the exports to the window.
class ExportFeature : public QObject {
    Q_OBJECT
public:
    explicit ExportFeature(Lab& lab);
    ~ExportFeature() override;

private:
    /// As the window has it now.
    Look look() const;
    void ask(Format format);
    void copyStep();
    void saveGraphs();
    void announce(const QString& text);
    void announceSaved(const QString& path);

    Lab& lab_;
    QPointer<QWidget> dialog_;
    Notice* notice_ = nullptr;
    QTimer noticeTimer_;
};

} // namespace gclab
