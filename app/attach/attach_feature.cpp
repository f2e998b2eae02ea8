#include "app/attach/attach_feature.h"

#include "app/attach/attach_page.h"
#include "app/lab/lab.h"
#include "core-gc/attach/jvm_sample.h"
#include "core-gc/attach/lab_flags.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"

#include <QAction>
#include <QToolButton>

namespace gclab {
namespace {

/// The examples bring flags for heaps of a few kilobytes, which would mix with the JVM's. This one fits any heap.
constexpr const char* standIn = R"(// A stand-in, sized to the heap.
// Paste your own program over it.
class StandIn {
  static byte[][] cache = new byte[200][];

  public static void main(String[] args) {
    long heap =
        Runtime.getRuntime().maxMemory();
    int size =
        (int) Math.min(heap / 1000, 250000);
    for (int i = 0; i < 100000; i++) {
      byte[] request = new byte[size];
      if (i % 12 == 0)
        cache[i / 12 % 200] = request;
    }
  }
}
)";

} // namespace

AttachFeature::AttachFeature(Lab& lab) : QObject(&lab), lab_(lab) {
    auto* action = new QAction(tr("Watch a real JVM…"), this);
    action->setShortcut(Qt::CTRL | Qt::Key_J);
    connect(action, &QAction::triggered, this, &AttachFeature::showPage);
    lab.addToMenu(Lab::Menu::Tools, action);
}

void AttachFeature::showPage() {
    if (!page_) {
        page_ = new AttachPage;
        connect(page_, &AttachPage::labWanted, this, &AttachFeature::tryInLab);
        connect(&lab_, &Lab::languageChanged, page_, &AttachPage::retranslate);
    }
    lab_.showPage(page_, tr("Watch a real JVM"));
}

void AttachFeature::watch(ProcessId id) {
    showPage();
    page_->watch(id);
}

void AttachFeature::tryInLab(const JvmFacts& jvm) {
    const LabFlags carried(jvm);
    lab_.leavePage();
    if (!lab_.showScenario({"StandIn.java", standIn, carried.flags}, Message(GCLAB_TEXT("A real JVM's flags")))) return;
    lab_.revealPanel("flags");

    if (!leftOut_) {
        leftOut_ = new Notice;
        QToolButton* close = makeIconButton(Glyph::Close, tr("Close"));
        connect(close, &QToolButton::clicked, leftOut_, &Notice::clear);
        connect(&lab_, &Lab::programReplaced, leftOut_, &Notice::clear);
        connect(&lab_, &Lab::languageChanged, this, [this] {
            if (!leftOut_->isHidden()) showLeftOut();
        });
        leftOut_->addButton(close);
        lab_.addNotice(leftOut_);
    }
    leftOutFlags_.clear();
    for (const std::string& word : carried.leftOut) leftOutFlags_ << QString::fromStdString(word);
    showLeftOut();
}

void AttachFeature::showLeftOut() {
    if (leftOutFlags_.isEmpty()) return leftOut_->clear();
    leftOut_->say(tr("Left out, because the lab does not model it: %1").arg(leftOutFlags_.join(", ")));
}

} // namespace gclab
