#include "app/compare/request.h"

#include "app/scenario/scenario.h"
#include "core-gc/collectors/registry.h"
#include "core-gc/machine/host.h"

namespace gclab {

Launch launchToCompare(const Scenario& scenario) {
    if (scenario.describesEmptyHeap())
        throw UserError(Message(GCLAB_TEXT("An empty heap has no program to compare the collectors on.")));
    return Launch(scenario);
}

ComparisonRequest requestFor(const Scenario& scenario, bool withTextbook) {
    const Launch launch = launchToCompare(scenario);
    ComparisonRequest request{scenario.allFlags(), [launch] { return launch.workload(); }};
    for (const CollectorEntry& entry : collectors())
        if (withTextbook || !isTextbook(entry.id) || entry.id == launch.settings.options.collector)
            request.collectors.push_back(&entry);
    return request;
}

} // namespace gclab
