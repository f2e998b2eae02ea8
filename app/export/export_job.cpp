#include "app/export/export_job.h"

#include "core-gc/machine/experiment.h"
#include "widgets/text/quantities.h"

#include <QThread>

namespace gclab {
namespace {

struct CalledOff {};

} // namespace

ExportJob::ExportJob(Exporter exporter, std::shared_ptr<const Moment> moment) : exporter_(std::move(exporter)) {
    start([this, moment = std::move(moment)] { exporter_.write(moment, Exporter::placeOf(moment->position.step)); });
}

ExportJob::ExportJob(Exporter exporter, Experiment& experiment, CollectionRange collections)
    : exporter_(std::move(exporter)), experiment_(&experiment) {
    start([this, collections] {
        const auto await = [this] { pollUntilIdle(*experiment_, [this] { checkIsWanted(); }); };
        exporter_.checkPath();
        exporter_.write(experiment_->history(), recordCollections(*experiment_, collections, await));
    });
}

ExportJob::~ExportJob() {
    calledOff_ = true;
    thread_->wait();
    if (experiment_) experiment_->pause();
}

void ExportJob::checkIsWanted() const {
    if (calledOff_) throw CalledOff();
}

void ExportJob::start(std::function<void()> work) {
    exporter_.progress = [this](uint64_t done, uint64_t total) {
        checkIsWanted();
        // By way of the job's own queue, which ends with it.
        QMetaObject::invokeMethod(this, [this, done, total] { Q_EMIT advanced(int(done), int(total)); });
    };
    thread_.reset(QThread::create([this, work = std::move(work)] {
        try {
            work();
        } catch (const UserError& error) {
            failure_ = translated(error.message());
        } catch (const std::bad_alloc&) {
            failure_ = tr("There is not enough memory for this export.");
        } catch (const CalledOff&) {
        }
    }));
    connect(thread_.get(), &QThread::finished, this, [this] { Q_EMIT finished(QString(failure_)); });
    thread_->start();
}

} // namespace gclab
