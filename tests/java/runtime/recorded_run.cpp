#include "tests/java/runtime/recorded_run.h"

#include "tests/support/scene_text.h"

#include <gtest/gtest.h>

namespace gclab::java {

void runComparingSceneWithHeap(Experiment& experiment, StepNumber stride) {
    while (!experiment.outcome()) {
        const StepNumber step = experiment.history().lastStep();
        const Scene scene = experiment.history().at({step}).scene;
        if (!scene.collection) {
            ASSERT_EQ(test::heapAsText(scene), test::heapAsText(experiment.walkHeap())) << "step " << step;
        }
        experiment.runTo(step + stride);
        experiment.awaitIdle();
    }
}

} // namespace gclab::java
