#pragma once

#include "core-gc/java/semantics/bodies/inference.h"
#include "core-gc/java/semantics/bodies/tree_builder.h"

namespace gclab::java {

/// Checks method bodies and turns them into the tree of tree.h. Every expression is visited exactly once: a lambda
/// waits until its overload is chosen by the other arguments and by its own shape.
class Checker {
public:
    Checker(ClassTable& classes, Arena& arena)
        : classes_(classes), arena_(arena), build_(classes, arena), infer_(classes) {}

    // members.cpp

    /// With all its members and nested classes.
    void checkClass(ClassSymbol& symbol);
    /// Checks the body if that has not been done. Null for an abstract or native method.
    Stmt* bodyOf(MethodSymbol& method);
    /// Null unless the field is a compile-time constant.
    const Expr* constantOf(FieldSymbol& field);
    /// Null if the class has nothing to initialise.
    MethodSymbol* staticInitializerOf(ClassSymbol& symbol);
    /// A hidden method that takes the arguments of `declared`, casts them and calls `target`.
    MethodSymbol& bridge(MethodSymbol& declared, MethodSymbol& target);

    // proxies.cpp

    /// A hidden method that takes the arguments of `declared`, and gives them and `number` to the proxy's dispatch().
    MethodSymbol& proxyMethod(ClassSymbol& proxy, MethodSymbol& declared, std::size_t number);
    /// ProxiedMethod::invoker.
    MethodSymbol& reflectiveCaller(ClassSymbol& proxy, MethodSymbol& declared);

private:
    /// What a dotted name stands for. With neither, it can only be a package.
    struct Meaning {
        Expr* value = nullptr;
        const Type* type = nullptr;
    };

    struct Invocation;

    /// An argument, checked as far as it can be before the overload is chosen.
    struct Argument {
        const Node* syntax = nullptr;
        const Type* type = nullptr; ///< null for a lambda or a method reference
        Expr* value = nullptr;
        Invocation* pending = nullptr; ///< a generic call that needs to know the parameter's type
        Meaning qualifier;             ///< of a method reference
        /// `() -> call()` can be checked early, and whether the call is void may decide the overload.
        MethodSymbol* earlyLambda = nullptr;
        Argument* earlyBody = nullptr;
    };

    /// A call or a `new`, between choosing its overload and knowing its target type.
    struct Invocation {
        Span at;
        ExprKind kind = ExprKind::Call;
        const Type* site = nullptr; ///< the type whose members are searched
        Expr* receiver = nullptr;   ///< for `new`, the outer instance
        std::vector<Argument> arguments;
        Types typeArguments;
        bool isDiamond = false;
        const Node* classBody = nullptr;

        MethodSymbol* method = nullptr;
        bool spreadsVarargs = false;
        Bindings bindings;
        Types parameters; ///< one for each argument
        const Type* result = nullptr;
    };

    /// Makes a method the current one for as long as it lives.
    class InMethod {
    public:
        InMethod(Checker& checker, MethodSymbol& method) : checker_(checker), previous_(checker.method_) {
            checker.method_ = &method;
        }
        InMethod(const InMethod&) = delete;
        InMethod& operator=(const InMethod&) = delete;
        ~InMethod() { checker_.method_ = previous_; }

    private:
        Checker& checker_;
        MethodSymbol* previous_;
    };

    Scope scope() const { return {method_->owner, method_}; }
    const Type* basic(TypeKind kind) const { return classes_.basic(kind); }

    // members.cpp
    Stmt* initializers(MethodSymbol& method);
    Stmt* fieldInitializersOf(ClassSymbol& symbol);
    Stmt* enumConstant(FieldSymbol& field);
    Stmt* enumMethodBody(MethodSymbol& method);
    Stmt* constructorBody(MethodSymbol& method, const Node* block);
    Expr* constructorCall(const Node* syntax);

    // proxies.cpp
    /// The argument of a reflective call, checked against its erased parameter and widened to it.
    Expr* fittedArgument(Expr* argument, const Type* parameter);

    // names.cpp
    Meaning meaningOf(const Node& syntax);
    Meaning select(const Node& syntax);
    /// A value or a type; anything else is an error.
    Meaning qualifier(const Node& syntax);
    Expr* findVariable(const Span& name);
    Expr* fieldAccess(const Span& at, Expr* object, FieldSymbol& field);
    Expr* reach(Local& local, const Span& at);
    /// `this` of the current class or of one around it. `what` names the member that needs it.
    Expr* instanceOf(ClassSymbol& symbol, const Span& what);
    Expr* currentInstance(ClassSymbol& symbol, const Span& what);
    Expr* thisOrSuper(const Node& syntax);
    static bool isInherited(const Member& member, const ClassSymbol& by);
    bool isAccessible(const Member& member, const Type* through);
    void requireAccess(const Member& member, const Type* through, const Span& at);
    std::string nearestMember(std::string_view name, const Type* site, bool isMethod);
    [[noreturn]] void refuseUnknownName(const Node& syntax);

    // expressions.cpp
    /// `target`, if known, guides inference and gives lambdas their type; the result is not converted to it.
    Expr* expression(const Node& syntax, const Type* target = nullptr);
    Expr* value(const Node& syntax, const Type* target = nullptr);
    Expr* valueAs(const Node& syntax, const Type* type);
    Expr* reference(const Node& syntax);
    Expr* condition(const Node& syntax) { return valueAs(syntax, basic(TypeKind::Boolean)); }
    Expr* literal(const Node& syntax, bool isNegated);
    Expr* variable(const Node& syntax);
    Expr* index(const Node& syntax);
    Expr* newArray(const Node& syntax);
    Expr* arrayLiteral(const Node& syntax, const Type* type);
    Expr* cast(const Node& syntax);
    Expr* typeTest(const Node& syntax);
    Expr* classLiteral(const Node& syntax);
    Expr* conditional(const Node& syntax, const Type* target);
    const Type* conditionalType(const Expr& first, const Expr& second);

    // operators.cpp
    Expr* prefix(const Node& syntax);
    Expr* binary(const Node& syntax);
    Expr* applyOperator(const Span& at, Operator op, Expr* left, Expr* right);
    Expr* equality(const Span& at, Operator op, Expr* left, Expr* right);
    const Type* promoted(const Type* first, const Type* second) const;
    Expr* assignment(const Node& syntax);
    Expr* update(const Node& syntax, Operator op, ExprKind kind);
    Expr* assignable(const Node& syntax);

    // calls.cpp
    Invocation& prepareCall(const Node& syntax);
    Invocation& prepareCreation(const Node& syntax);
    Invocation& invocation(const Span& at, ExprKind kind, const Type* site, const Node* arguments);
    void findUnqualified(Invocation& call);
    void chooseMethod(Invocation& call);
    void chooseConstructor(Invocation& call);
    Argument argument(const Node& syntax);
    Expr* finishArgument(Argument& argument, const Type* pattern);
    Expr* finish(Invocation& call, const Type* target);
    std::vector<Expr*> finishArguments(Invocation& call);
    Expr* finishCreation(Invocation& call, std::vector<Expr*> arguments);
    MethodSymbol& anonymousClass(Invocation& call, const Type* supertype);
    void presetHiddenFields(Expr& creation, ClassSymbol& symbol, Expr* outer);
    void presetCaptures(Expr& creation, ClassSymbol& symbol);

    // overloads.cpp
    enum class Phase : std::uint8_t { Subtyping, Boxing, Varargs };
    /// False if no candidate applies.
    bool chooseOverload(Invocation& call, const std::vector<MethodSymbol*>& candidates);
    bool applies(const Invocation& call, const Types& parameters, Phase phase, bool trustsUnknown);
    bool fitsShape(const Argument& argument, const Type* parameter);
    bool isAtLeastAsSpecific(const Invocation& call, const Types& first, const Types& second);
    void instantiate(Invocation& call);
    [[noreturn]] void refuseCall(const Invocation& call, const std::vector<MethodSymbol*>& candidates);

    // lambdas.cpp
    Argument functionalArgument(const Node& syntax);
    MethodSymbol& beginLambda(const Span& at);
    Expr* functional(Argument& argument, const Type* pattern);
    Stmt* lambdaBody(Argument& argument, const Types& patterns);
    Stmt* lambdaResult(Expr* result, const Span& at);
    Expr* referencedCall(const Argument& argument, const Types& patterns, Local* receiver);
    Expr* lambdaObject(MethodSymbol& body, const Type* interface, MethodSymbol& declared, Expr* receiver);

    // statements.cpp
    Stmt* statement(const Node& syntax);
    void addStatement(const Node& syntax, std::vector<Stmt*>& statements);
    Stmt* block(const Node& syntax, std::size_t first = 0);
    Local& declare(const Span& name, const Type* type, const Node* modifiers);
    void closeScope(std::size_t mark);
    void declareLocals(const Node& syntax, std::vector<Stmt*>& statements);
    static bool isVar(const Node& type);
    static bool isStatementExpression(const Node& syntax);
    Stmt* loop(StmtKind kind, const Span& at, Expr* test, const Node& body);
    Stmt* forLoop(const Node& syntax);
    Stmt* forEach(const Node& syntax);
    Stmt* labeled(const Node& syntax);
    Stmt* jump(const Node& syntax);
    Stmt* returnStatement(const Node& syntax);

    // switch_and_try.cpp
    Stmt* switchStatement(const Node& syntax);
    Expr* caseValue(const Node& syntax, const Type* selector);
    Stmt* switchOnString(Stmt& statement);
    Stmt* tryStatement(const Node& syntax);
    Stmt* catchClause(const Node& syntax, Types& caught);
    Stmt* withResources(const Node& syntax, std::size_t first);
    Stmt* closing(Local& resource, Stmt* body, const Span& at);

    ClassTable& classes_;
    Arena& arena_;
    TreeBuilder build_;
    Inference infer_;
    MethodSymbol* method_ = nullptr;
    int depth_ = 0;

    /// The names in open blocks, innermost last.
    struct Declared {
        std::string_view name;
        bool isClass;
    };
    std::vector<Declared> declared_;

    /// Places where a local class is created inside itself, before all that it captures is known.
    struct EarlyCreation {
        Expr* creation;
        MethodSymbol* method;
    };
    std::unordered_map<const ClassSymbol*, std::vector<EarlyCreation>> earlyCreations_;
};

} // namespace gclab::java
