#include "core-gc/options/flag_set.h"

#include "core-gc/collectors/registry.h"
#include "core-gc/options/flag_parser.h"

#include <algorithm>

namespace gclab {
namespace {

[[noreturn]] void refuseCollector(std::string_view flag) {
    std::string list;
    for (const CollectorEntry& entry : collectors())
        list.append("\n  ").append(pairName(entry)).append(": ").append(entry.flags);
    throw UserError(
        Message(GCLAB_TEXT("gclab does not have the collector that -XX:+%1 asks for. It has:%2"), flag, list));
}

} // namespace

std::string pairName(const CollectorEntry& entry) {
    return entry.young == entry.old ? std::string(entry.young)
                                    : std::string(entry.young).append(" + ").append(entry.old);
}

std::optional<int64_t> FlagSet::value(const Flag& flag) const {
    const auto found = values_.find(&flag);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

bool FlagSet::namesCollector() const {
    return algorithm || std::ranges::any_of(values_, [](const auto& given) {
               return given.first->topic == FlagTopic::Choice && given.second;
           });
}

void FlagSet::eraseChoice() {
    algorithm.reset();
    std::erase_if(values_, [](const auto& given) { return given.first->topic == FlagTopic::Choice; });
}

void FlagSet::choose(CollectorId collector) {
    eraseChoice();
    FlagSet choice = parsePastedFlags(findCollector(collector)->flags);
    values_.merge(choice.values_);
    algorithm = choice.algorithm;
}

FlagSet FlagSet::over(const FlagSet& defaults) const {
    FlagSet merged = defaults;
    if (namesCollector()) merged.eraseChoice();
    if (isOn("AlwaysTenure")) merged.erase(*findFlag("NeverTenure"));
    if (isOn("NeverTenure")) merged.erase(*findFlag("AlwaysTenure"));
    for (const auto& [flag, value] : values_) merged.set(*flag, value);
    for (const auto text :
         {&FlagSet::logFile, &FlagSet::language, &FlagSet::unifiedLog, &FlagSet::encoding, &FlagSet::method})
        if (!(this->*text).empty()) merged.*text = this->*text;
    if (algorithm) merged.algorithm = algorithm;
    if (barrierOff) merged.barrierOff = barrierOff;
    if (seed) merged.seed = seed;
    merged.verify |= verify;
    merged.notes.insert(merged.notes.end(), notes.begin(), notes.end());
    return merged;
}

std::vector<std::string> FlagSet::words() const {
    const bool oneYoungSize = value("NewSize") && value("NewSize") == value("MaxNewSize");
    std::vector<std::string> words;
    if (algorithm) words.emplace_back(findCollector(*algorithm)->flags);
    for (const auto& [flag, value] : values_) {
        if (oneYoungSize && flag->name == "MaxNewSize") continue;
        words.push_back(oneYoungSize && flag->name == "NewSize" ? "-Xmn" + flag->valueText(value)
                                                                : flag->spelled(value));
    }
    if (!unifiedLog.empty()) words.push_back("-Xlog:" + unifiedLog);
    if (!logFile.empty()) words.push_back("-Xloggc:" + logFile);
    if (barrierOff) words.push_back("--barrier-off=" + std::string(barrierNames[size_t(*barrierOff)]));
    if (!encoding.empty()) words.push_back("--encoding=" + encoding);
    if (!method.empty()) words.push_back("--method=" + method);
    if (seed) words.push_back("--seed=" + std::to_string(*seed));
    if (verify) words.emplace_back("--verify");
    return words;
}

CollectorId FlagSet::collector() const {
    if (algorithm) return *algorithm;
    // Flags of one family may be given together, so the first that is on stands for it.
    const std::initializer_list<std::initializer_list<std::string_view>> families = {
        {"UseSerialGC"},
        {"UseConcMarkSweepGC", "UseParNewGC"},
        {"UseParallelGC", "UseParallelOldGC"},
        {"UseG1GC"},
        {"UseZGC"},
        {"UseShenandoahGC"},
        {"UseEpsilonGC"}};
    std::string_view chosen;
    for (const auto& family : families) {
        const auto* on = std::ranges::find_if(family, [this](std::string_view name) { return isOn(name); });
        if (on == family.end()) continue;
        if (!chosen.empty())
            throw UserError(Message(
                GCLAB_TEXT("Conflicting collector combinations in option list: -XX:+%1 and -XX:+%2. Keep one of them."),
                chosen, *on));
        chosen = *on;
    }

    std::optional<CollectorId> id;
    if (chosen.empty() || chosen == "UseSerialGC") id = CollectorId::Serial;
    if (chosen == "UseParNewGC") id = CollectorId::ParNew;
    if (chosen == "UseConcMarkSweepGC") id = value("UseParNewGC") == 0 ? CollectorId::DefNewCms : CollectorId::Cms;
    if (chosen.starts_with("UseParallel"))
        id = value("UseParallelOldGC") == 0 ? CollectorId::ParallelSerialOld : CollectorId::Parallel;
    if (chosen == "UseG1GC") id = CollectorId::G1;
    if (!id || !findCollector(*id)) refuseCollector(chosen);
    return *id;
}

void FlagSet::checkAgreement(const Options& options) const {
    for (const auto& [flag, value] : values_)
        if (flag->experimental && !isOn("UnlockExperimentalVMOptions"))
            throw UserError(Message(
                GCLAB_TEXT("VM option '%1' is experimental and must be enabled via -XX:+UnlockExperimentalVMOptions."),
                flag->name));

    const bool adaptive =
        options.useAdaptiveSizePolicy && (findFlag("UseAdaptiveSizePolicy")->actsUnder & setOf(options.collector));
    const uint32_t least = options.minHeapFreeRatio.value_or(adaptive ? 0 : 40);
    const uint32_t most = options.maxHeapFreeRatio.value_or(adaptive ? 100 : 70);
    if (least > most)
        throw UserError(Message(GCLAB_TEXT("MinHeapFreeRatio (%1) must be less than or equal to MaxHeapFreeRatio (%2)"),
                                least, most));
}

std::vector<Message> FlagSet::warningsUnder(CollectorId collector) const {
    std::vector<Message> warnings;
    if (value("--jdk") == 7) return warnings;
    if (collector == CollectorId::ParNew && isOn("UseAdaptiveSizePolicy"))
        warnings.emplace_back(GCLAB_TEXT("disabling UseAdaptiveSizePolicy; it is incompatible with UseParNewGC."));
    const char* deprecated = GCLAB_TEXT("Using the %1 young collector with the %2 collector is deprecated and will "
                                        "likely be removed in a future release");
    if (collector == CollectorId::ParNew) warnings.emplace_back(deprecated, "ParNew", "Serial old");
    if (collector == CollectorId::DefNewCms) warnings.emplace_back(deprecated, "DefNew", "CMS");
    return warnings;
}

Settings FlagSet::resolve() const {
    Settings settings{.notes = notes};
    Options& options = settings.options;
    options.collector = collector();
    for (const auto& [flag, value] : values_) {
        flag->store(value, options);
        if (!jdkHas(*flag))
            settings.notes.emplace_back(
                flag->onlyInJdk == 7 ? GCLAB_TEXT("ignoring option %1; support was removed in 8.0. --jdk 7 has it.")
                                     : GCLAB_TEXT("ignoring option %1; JDK 7 has no Metaspace."),
                flag->spelled(value));
        else if (!flag->actsUnder)
            settings.notes.emplace_back(GCLAB_TEXT("%1 changes nothing here, and is ignored."), flag->spelled(value));
        else if (algorithm && !reads(*flag, *algorithm))
            settings.notes.emplace_back(GCLAB_TEXT("%1 does not apply to %2, and is ignored."), flag->spelled(value),
                                        findCollector(*algorithm)->flags);
    }
    // As in HotSpot, 0 asks for the default.
    for (auto* size : {&options.initialHeapSize, &options.tlabSize, &options.g1HeapRegionSize})
        if (*size == Bytes()) size->reset();
    if (!logFile.empty()) {
        options.gcLogFile = logFile;
        options.printGc = true;
        options.printGcTimeStamps = value("PrintGCTimeStamps") != 0;
    }
    options.seed = seed.value_or(options.seed);
    options.verify = verify;
    options.unifiedLog = !unifiedLog.empty();
    options.printGc |= options.unifiedLog;
    options.printGcDetails |= unifiedLog.ends_with('*');
    options.barrierOff = barrierOff.value_or(BarrierOff::None);
    if (options.barrierOff == BarrierOff::Marking && !reads(*findFlag("ConcGCThreads"), options.collector) &&
        algorithm != CollectorId::Incremental)
        settings.notes.emplace_back(GCLAB_TEXT(
            "--barrier-off marking changes nothing: only CMS, G1 and the incremental algorithm have that barrier."));
    if (options.barrierOff == BarrierOff::Card && algorithm)
        settings.notes.emplace_back(GCLAB_TEXT("--barrier-off card changes nothing: no textbook algorithm has cards."));
    if (!algorithm) checkAgreement(options);
    settings.warnings = warningsUnder(options.collector);
    return settings;
}

bool FlagSet::reads(const Flag& flag, CollectorId collector) const {
    return (flag.actsUnder & setOf(collector)) && jdkHas(flag);
}

std::vector<const Flag*> FlagSet::idleUnder(CollectorId collector) const {
    std::vector<const Flag*> idle;
    for (const auto& [flag, value] : values_)
        if (flag->actsUnder && !(flag->actsUnder & setOf(collector))) idle.push_back(flag);
    return idle;
}

} // namespace gclab
