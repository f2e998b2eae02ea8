#pragma once

#include "app/export/exporter.h"

#include <QObject>

#include <atomic>

class QThread;

namespace gclab {

class Experiment;

/// One export on a thread of its own. Destroying the job calls it off, and leaves the file as it was.
class ExportJob : public QObject {
    Q_OBJECT
public:
    ExportJob(Exporter exporter, std::shared_ptr<const Moment> moment);
    /// Records what is missing first. The experiment must outlast the job, and get no other goal meanwhile.
    ExportJob(Exporter exporter, Experiment& experiment, CollectionRange collections);
    ~ExportJob() override;

Q_SIGNALS:
    /// Not while the run is still on its way to the collections.
    void advanced(int done, int total);
    /// `failure` is empty if the file is written.
    void finished(const QString& failure);

private:
    void start(std::function<void()> work);
    void checkIsWanted() const;

    Exporter exporter_;
    Experiment* experiment_ = nullptr;
    std::atomic<bool> calledOff_ = false;
    QString failure_;
    std::unique_ptr<QThread> thread_;
};

} // namespace gclab
