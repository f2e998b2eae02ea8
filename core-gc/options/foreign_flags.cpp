#include "core-gc/options/foreign_flags.h"

#include <algorithm>

namespace gclab {
namespace {

using enum ForeignKind;

struct Group {
    ForeignKind kind;
    std::string_view names; ///< each followed by a space
};

constexpr Group hotSpotFlags[] = {
    {Harmless,
     "HeapDumpOnOutOfMemoryError HeapDumpPath HeapDumpBeforeFullGC HeapDumpAfterFullGC ErrorFile OnError "
     "OnOutOfMemoryError TieredCompilation TieredStopAtLevel CompileThreshold CICompilerCount CompileCommand "
     "BackgroundCompilation PrintCompilation PrintInlining PrintAssembly Inline MaxInlineSize FreqInlineSize "
     "MaxInlineLevel ReservedCodeCacheSize InitialCodeCacheSize UseCodeCacheFlushing DoEscapeAnalysis "
     "EliminateAllocations EliminateLocks PrintEscapeAnalysis OptimizeStringConcat AggressiveOpts UseBiasedLocking "
     "BiasedLockingStartupDelay UseFastAccessorMethods UseCountedLoopSafepoints OmitStackTraceInFastThrow UsePerfData "
     "PerfDisableSharedMem UnlockDiagnosticVMOptions UnlockCommercialFeatures FlightRecorder StartFlightRecording "
     "FlightRecorderOptions NativeMemoryTracking PrintCommandLineFlags PrintFlagsFinal PrintFlagsInitial "
     "PrintVMOptions IgnoreUnrecognizedVMOptions DisableAttachMechanism UseLargePages LargePageSizeInBytes UseNUMA "
     "UseContainerSupport UseCGroupMemoryLimitForHeap MaxDirectMemorySize UseThreadPriorities ThreadPriorityPolicy "
     "UseCondCardMark ParallelRefProcEnabled UseGCLogFileRotation NumberOfGCLogFiles GCLogFileSize "
     "CMSParallelRemarkEnabled CMSParallelInitialMarkEnabled CMSConcurrentMTEnabled "
     "StringTableSize AutoBoxCacheMax ParGCCardsPerStrideChunk "
     "BindGCTaskThreadsToCPUs UseGCTaskAffinity VerifyBeforeGC VerifyAfterGC LogVMOutput LogFile "
     "ShowCodeDetailsInExceptionMessages GuaranteedSafepointInterval "},
    {LogOnly, "PrintGCDateStamps PrintHeapAtGC PrintGCCause PrintGCID PrintGCApplicationStoppedTime "
              "PrintGCApplicationConcurrentTime PrintAdaptiveSizePolicy PrintReferenceGC PrintTLAB PrintPLAB "
              "PrintOldPLAB PrintPromotionFailure PrintFLSStatistics PrintCMSStatistics PrintSafepointStatistics "
              "PrintSafepointStatisticsCount PrintGCTaskTimeStamps PrintClassHistogram PrintStringTableStatistics "
              "PrintClassHistogramBeforeFullGC PrintClassHistogramAfterFullGC PrintStringDeduplicationStatistics "
              "G1PrintRegionLivenessInfo G1PrintHeapRegions TraceClassLoading TraceClassUnloading "},
    {Obsolete, "HandlePromotionFailure CMSPermGenSweepingEnabled UseSpinning PreBlockSpin "
               "CMSInitiatingPermOccupancyFraction UseStringCache UseCompressedStrings UseSplitVerifier "
               "MaxLiveObjectEvacuationRatio UseVMInterruptibleIO "},
    {AlwaysOn,
     "UseCompressedOops UseCompressedClassPointers CompactFields ResizeTLAB ResizeOldPLAB "
     "UseCMSCompactAtFullCollection CMSPrecleaningEnabled UsePSAdaptiveSurvivorSizePolicy "
     "UseAdaptiveGenerationSizePolicyAtMinorCollection UseAdaptiveGenerationSizePolicyAtMajorCollection "
     "UseAdaptiveSizePolicyFootprintGoal ClassUnloading CMSClassUnloadingEnabled ClassUnloadingWithConcurrentMark "},
    {AlwaysOff, "AggressiveHeap UseStringDeduplication CMSIncrementalMode CMSIncrementalPacing CompactStrings "
                "ExitOnOutOfMemoryError CrashOnOutOfMemoryError UseAdaptiveSizePolicyWithSystemGC ZGenerational "
                "UseDynamicNumberOfGCThreads UseCompactObjectHeaders ExplicitGCInvokesConcurrentAndUnloadsClasses "},
    {Unmodelled,
     "OldSize MinHeapSize SoftMaxHeapSize MaxRAM MaxRAMFraction MinRAMFraction InitialRAMFraction MaxRAMPercentage "
     "MinRAMPercentage InitialRAMPercentage ActiveProcessorCount ObjectAlignmentInBytes FieldsAllocationStyle "
     "MinTLABSize TLABWasteTargetPercent TLABRefillWasteFraction TLABWasteIncrement TLABAllocationWeight "
     "TargetPLABWastePct PLABWeight ParallelGCBufferWastePct PromotedPadding SurvivorPadding PausePadding "
     "AdaptiveSizePolicyWeight AdaptiveTimeWeight YoungGenerationSizeIncrement TenuredGenerationSizeIncrement "
     "YoungGenerationSizeSupplement TenuredGenerationSizeSupplement AdaptiveSizeDecrementScaleFactor "
     "MaxGCMinorPauseMillis GCPauseIntervalMillis ThresholdTolerance NewSizeThreadIncrease "
     "CMSFullGCsBeforeCompaction CMSMaxAbortablePrecleanTime CMSScheduleRemarkEdenSizeThreshold "
     "CMSScheduleRemarkEdenPenetration CMSYoungGenPerWorker G1RSetUpdatingPauseTimePercent G1ConcRefinementThreads "
     "G1ConfidencePercent G1PeriodicGCInterval StringDeduplicationAgeThreshold MarkStackSize MinMetaspaceFreeRatio "
     "MaxMetaspaceFreeRatio "},
};

// A name that ends in * stands for every option that starts with it.
constexpr Group launcherOptions[] = {
    {Harmless, "-server -client -d64 -Xint -Xcomp -Xmixed -Xbatch -Xrs -Xdebug -Xnoagent -noverify "
               "-showversion -da -dsa -disableassertions -D* -Xverify* -Xshare:* -Xcheck:* -Xrunjdwp* -agentlib:* "
               "-Xbootclasspath* -XshowSettings* "},
    {LogOnly, "-verbose -verbose:class -verbose:jni -Xlog "},
    {Obsolete, "-Xoss* -Xsqnopause "},
    {Unmodelled,
     "-ea -ea:* -esa -enableassertions* -d32 -javaagent:* -agentpath:* -Xnoclassgc -Xincgc -Xconcgc -Xminf* -Xmaxf* "},
};

template <size_t Count>
std::vector<ForeignFlag> flagsOf(const Group (&groups)[Count]) {
    std::vector<ForeignFlag> flags;
    for (const Group& group : groups) {
        for (std::string_view rest = group.names; !rest.empty();) {
            const size_t length = rest.find(' ');
            flags.push_back({rest.substr(0, length), group.kind});
            rest.remove_prefix(length + 1);
        }
    }
    return flags;
}

} // namespace

std::vector<ForeignFlag> foreignFlags() {
    return flagsOf(hotSpotFlags);
}

std::optional<ForeignKind> kindOfLauncherOption(std::string_view word) {
    for (const auto& [name, kind] : flagsOf(launcherOptions))
        if (name.ends_with('*') ? word.starts_with(name.substr(0, name.size() - 1)) : word == name) return kind;
    return std::nullopt;
}

} // namespace gclab
