#pragma once

#include "app/hands/hand_rules.h"
#include "core-gc/machine/hand_actions.h"

class QMenu;

namespace gclab {

bool hasCycles(CollectorId collector);

/// The entries of the menus through which the user acts. Where there is none to offer, a grey line says why.
class HandMenus : public QObject {
    Q_OBJECT
public:
    HandMenus(const Playback& playback, const HandRules& rules, QWidget& window);

    // An object may be None.
    void addAllocations(QMenu& menu);
    void addLinks(QMenu& menu, ObjectId holder);
    void addCuts(QMenu& menu, ObjectId object);
    void addCut(QMenu& menu, const Referrer& reference);
    void addNewRoots(QMenu& menu, ObjectId object);
    void addDrops(QMenu& menu);
    void addCollections(QMenu& menu);
    /// The fields that the reference could go in.
    void addFields(QMenu& menu, const Pointing& pointing);

    static void addRemark(QMenu& menu, const QString& text);
    /// A menu takes an ampersand or a tab for markup.
    static QString plain(QString text);
    static HandAction cutting(const Referrer& reference);

Q_SIGNALS:
    void chosen(const gclab::HandAction& action);
    /// The field has been chosen, and the target is still to be.
    void pointingChosen(const gclab::Pointing& pointing);

private:
    const Scene& scene() const;
    void add(QMenu& menu, const QString& text, const HandAction& action);
    /// If not, the menu says why.
    bool canActOn(QMenu& menu, ObjectId object, const QString& ifNone) const;
    std::optional<uint32_t> askNumber(const QString& question, uint32_t usual, uint32_t most) const;

    const Playback& playback_;
    const HandRules& rules_;
    QWidget& window_;
};

} // namespace gclab
