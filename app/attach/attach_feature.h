#pragma once

#include "core-gc/base/processes.h"

#include <QObject>
#include <QStringList>

namespace gclab {

class AttachPage;
class Lab;
class Notice;
struct JvmFacts;

/// Joins the watching of a real JVM to the window.
class AttachFeature : public QObject {
    Q_OBJECT
public:
    explicit AttachFeature(Lab& lab);

    /// As the user left it, or else with the list of JVMs.
    void showPage();
    /// Throws UserError.
    void watch(ProcessId id);

private:
    void tryInLab(const JvmFacts& jvm);
    void showLeftOut();

    Lab& lab_;
    AttachPage* page_ = nullptr; ///< both are made when first needed
    Notice* leftOut_ = nullptr;
    QStringList leftOutFlags_;
};

} // namespace gclab
