#pragma once

#include "app/export/exporter.h"

#include <QDialog>

class QButtonGroup;
class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace gclab {

class ExportJob;
class Notice;
class Playback;

/// Asks how an export should look, with a preview; then where it should go; and shows its progress.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    /// The playback must be paused, and have an experiment. The dialog closes if that is replaced or moves on.
    ExportDialog(QWidget* parent, Playback& playback, Look look, Format format);
    ~ExportDialog() override;

    /// Calls off the export under way; without one, closes.
    void reject() override;

Q_SIGNALS:
    void saved(const QString& path);

private:
    QButtonGroup* addChoice(const QString& label, const QStringList& names, int chosen);
    void addCollections();
    void refresh();
    void setWorking(bool working);
    void start(const QString& path);
    void abandon();

    Format format() const;
    Look look() const;
    CollectionRange collections() const;
    QString suggestedName() const;

    Playback& playback_;
    Look look_;
    std::shared_ptr<const Moment> moment_;
    QWidget* choices_;
    QFormLayout* form_;
    QButtonGroup *formats_, *views_, *themes_, *sizes_;
    QSpinBox *first_ = nullptr, *last_ = nullptr;
    QLabel *purpose_, *preview_, *status_;
    Notice* failure_;
    QProgressBar* progress_;
    QPushButton* save_;
    std::unique_ptr<ExportJob> job_;
};

} // namespace gclab
