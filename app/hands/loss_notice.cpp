#include "app/hands/loss_notice.h"

#include "app/playback/playback.h"
#include "widgets/controls/controls.h"
#include "widgets/text/names.h"

#include <QToolButton>

namespace gclab {

LossNotice::LossNotice(Playback& playback) : playback_(playback) {
    const auto add = [this](const QString& text, const char* role, const std::function<void()>& action) {
        QToolButton* button = makeButton(text, role);
        connect(button, &QToolButton::clicked, this, action);
        addButton(button);
        return button;
    };
    store_ = add(tr("The store"), "outlined", [this] { goTo(loss_->storeStep); });
    erasure_ = add(tr("The cut"), "outlined", [this] { goTo(loss_->eraseStep); });
    add(tr("The loss"), "outlined", [this] { goTo(lossStep_); })->setToolTip(tr("Go to where the object was lost"));
    store_->setToolTip(tr("Go to the store that put the object where the collector did not look"));
    erasure_->setToolTip(tr("Go to the store that took away the path which the collector would have followed"));
    add(tr("Again, barrier on"), "primary", [this] {
        uint64_t first = lossStep_;
        for (const uint64_t step : {loss_->storeStep, loss_->eraseStep})
            if (step != 0 && (first == lossStep_ || loss_->barrier == BarrierOff::Marking))
                first = std::min(first, step);
        Q_EMIT retryRequested(first - 1);
    })->setToolTip(tr("The same run, with all that you did by hand, from just before the stores"));

    connect(&playback, &Playback::momentChanged, this, &LossNotice::notice);
    connect(&playback, &Playback::runChanged, this, [this] {
        loss_.reset();
        clear();
    });
}

void LossNotice::notice() {
    if (loss_) return showText(); // the language may have changed
    std::shared_ptr<const Moment> moment = playback_.moment();
    const auto* end = std::get_if<event::RunFinished>(&moment->happening.headline);
    const bool endedInLoss = end && end->ending == event::Ending::LostObject;
    if (endedInLoss)
        moment = std::make_shared<Moment>(playback_.experiment()->history().at({moment->position.step - 1}));
    const auto* loss = std::get_if<event::ObjectLost>(&moment->happening.headline);
    if (!loss && !endedInLoss) return;

    loss_ = loss ? *loss : event::ObjectLost();
    lossStep_ = loss ? moment->position.step : playback_.moment()->position.step;
    store_->setVisible(loss_->storeStep != 0);
    erasure_->setVisible(loss_->eraseStep != 0);
    lostName_ = loss ? gclab::objectName(moment->scene, loss->object) : QString();
    showText();
    Q_EMIT objectShown(loss_->object);
}

void LossNotice::showText() {
    say(lostName_.isEmpty() ? tr("A reachable object was lost at full speed, where stores are not recorded.")
                            : tr("%1 is reachable, yet lost.").arg(lostName_),
        Tone::Error);
}

void LossNotice::goTo(uint64_t step) {
    const auto concernsObject = [this](const Happening& happening) { // within a folded step
        const auto* store = std::get_if<event::ReferenceStored>(&happening.headline);
        if (!store) return false;
        return (store->holder == loss_->holder && store->after == loss_->object) ||
               (store->holder == loss_->erasedFrom && store->before == loss_->object);
    };
    playback_.seek(playback_.experiment()->history().find({step}, concernsObject).value_or(Position{step}));
    Q_EMIT objectShown(loss_->object);
}

} // namespace gclab
