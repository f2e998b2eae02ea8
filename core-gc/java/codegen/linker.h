#pragma once

#include "core-gc/java/semantics/bodies/checker.h"

#include <deque>
#include <map>

namespace gclab::java {

/// Builds the Program outwards from its roots. A method is compiled once something calls it; an override, once its
/// class can have instances and something calls the method that it overrides.
class Linker {
public:
    Linker(ClassTable& classes, Checker& checker, Program& program);

    /// Adds the class to the program, and lays out its fields.
    ClassId classOf(const Type* type);
    ClassId instantiate(const Type* type);
    /// For a direct call.
    MethodId reach(MethodSymbol& method);
    /// For a call that depends on the receiver's class.
    MethodId dispatch(MethodSymbol& method);
    /// The class, if any, whose initialisation code in `user` must check before it uses `symbol`.
    ClassId initializationFor(ClassSymbol& symbol, const ClassSymbol* user);
    std::int32_t stringIndex(const std::u16string& text);
    std::int32_t wideIndex(std::int64_t bits);
    /// Whether a call of this constructor or finalizer can be left out.
    bool doesNothing(MethodSymbol& method);

    /// Finalizer.register(), if the class has a finalize() that does something.
    MethodSymbol* registrationOf(ClassId type);

    /// Compiles all that is reachable, and builds the dispatch tables.
    void finish();

private:
    struct VirtualCall {
        MethodSymbol* declared;
        std::vector<std::pair<ClassId, MethodId>> targets;
        std::size_t index = 0; ///< in the vtable or the itable
    };
    struct LinkedClass {
        const Type* type;
        std::vector<ClassId> instantiatedSubtypes;
        std::vector<VirtualCall*> calls; ///< of the methods that it declares
        std::size_t vtableSize = 0;
        ClassId arrayClass = ClassId::None;
    };

    LinkedClass& linked(ClassId id) { return linked_[static_cast<std::size_t>(id)]; }
    Class& entry(ClassId id) { return program_.classes[static_cast<std::size_t>(id)]; }
    Class describeClass(ClassSymbol& symbol);
    Class describeArray(const Type* type);
    void layOut(ClassSymbol& symbol, ClassId id);
    MethodId declare(MethodSymbol& method);
    void findTarget(VirtualCall& call, ClassId receiver);
    bool doesNothing(const Stmt& statement);
    void spend(std::size_t size);
    void recordFieldClasses();

    // link_tables.cpp
    void buildDispatchTables();
    void bindVirtualCalls();
    void recordSupertypes();

    // link_proxies.cpp
    bool isProxied(const MethodSymbol& method) const;
    /// The proxies' implementation of the method.
    MethodId proxy(MethodSymbol& declared);
    void proxyEarlierCalls();

    ClassTable& classes_;
    Checker& checker_;
    Program& program_;
    std::unordered_map<const Type*, ClassId> ids_;
    std::deque<LinkedClass> linked_;
    std::unordered_map<MethodId, VirtualCall> calls_;
    std::vector<bool> isReached_; ///< per method
    std::deque<MethodSymbol*> waiting_;
    std::vector<MethodSymbol*> kept_;
    std::map<std::pair<MethodSymbol*, MethodSymbol*>, MethodSymbol*> bridges_; ///< by declared method and target
    std::unordered_map<std::u16string, std::int32_t> strings_;
    std::unordered_map<std::int64_t, std::int32_t> wideConstants_;
    ClassId proxyClass_ = ClassId::None;
    std::size_t size_ = 0;
    Span blamed_; ///< the user's method compiled last, in case the program grows too large
};

} // namespace gclab::java
