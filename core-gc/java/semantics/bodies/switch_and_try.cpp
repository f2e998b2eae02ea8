#include "core-gc/java/semantics/bodies/checker.h"

#include <algorithm>
#include <map>
#include <set>

namespace gclab::java {
namespace {

std::int32_t hashCodeOf(const std::u16string& text) {
    std::uint32_t hash = 0;
    for (const char16_t character : text) hash = hash * 31 + character;
    return static_cast<std::int32_t>(hash);
}

} // namespace

Expr* Checker::caseValue(const Node& syntax, const Type* selector) {
    if (selector->is(TypeKind::Class) && selector != classes_.string()) {
        const FieldSymbol* field = syntax.kind == Syntax::Name ? classes_.findField(selector, syntax.text()) : nullptr;
        if (field == nullptr || field->ordinal < 0) {
            fail(syntax.whole, GCLAB_TEXT("The plain name of a constant of %1 is needed here."),
                 selector->symbol->name);
        }
        return build_.integer(syntax.at, field->ordinal);
    }
    Expr* constant = valueAs(syntax, selector);
    if (!constant->isConstant()) fail(syntax.whole, GCLAB_TEXT("The value of a case must be a constant."));
    return constant;
}

Stmt* Checker::switchStatement(const Node& syntax) {
    Expr* selector = value(syntax[0]);
    const Type* type = classes_.unboxed(classes_.erasure(selector->type));
    if (type->is(TypeKind::Class) && classes_.complete(*type->symbol).kind == ClassSymbol::Kind::Enum) {
        selector = build_.callLibrary(syntax.at, type, "ordinal", {}, {selector});
    } else if (type == classes_.string() || (type->isIntegral() && !type->is(TypeKind::Long))) {
        selector = build_.convert(selector, type);
    } else {
        fail(syntax[0].whole, GCLAB_TEXT("A switch needs an int, a char, a String or an enum, but this is of type %1."),
             ClassTable::describe(selector->type));
    }
    Stmt* result = build_.statement(StmtKind::Switch, syntax.at, selector);
    const std::size_t mark = declared_.size();
    method_->jumpTargets.push_back({result, ""});
    std::set<std::pair<std::int64_t, std::u16string_view>> seen;
    for (const Node* each : syntax[1]) {
        if (each->kind != Syntax::Case) {
            addStatement(*each, result->statements);
            continue;
        }
        Expr* label = each->optional(0) ? caseValue((*each)[0], type) : nullptr;
        const std::u16string_view text = label && label->text ? *label->text : std::u16string_view();
        if (!seen.emplace(label ? label->integer : INT64_MAX, text).second) {
            fail(each->whole, GCLAB_TEXT("This switch already has this case."));
        }
        result->statements.push_back(build_.statement(StmtKind::Case, each->at, label));
    }
    method_->jumpTargets.pop_back();
    closeScope(mark);
    return type == classes_.string() ? switchOnString(*result) : result;
}

/// A switch on the hash code finds the number of the case, and the original switch then runs on that number.
Stmt* Checker::switchOnString(Stmt& statement) {
    const Span& at = statement.at;
    const Type* string = classes_.string();
    Local& text = build_.local(*method_, "", at, string);
    Local& number = build_.local(*method_, "", at, basic(TypeKind::Int));
    std::map<std::int32_t, std::vector<Stmt*>> testsByHash;
    int count = 0;
    for (Stmt* each : statement.statements) {
        if (each->kind != StmtKind::Case || each->value == nullptr) continue;
        Expr* constant = std::exchange(each->value, build_.integer(at, count++));
        Expr* test = build_.callLibrary(at, string, "equals", {classes_.object()}, {build_.read(at, text), constant});
        Stmt* choose = build_.evaluate(build_.assign(at, build_.read(at, number), each->value));
        testsByHash[hashCodeOf(*constant->text)].push_back(build_.statement(StmtKind::If, at, test, {choose}));
    }
    Stmt* search =
        build_.statement(StmtKind::Switch, at, build_.callLibrary(at, string, "hashCode", {}, {build_.read(at, text)}));
    for (auto& [hash, tests] : testsByHash) {
        tests.emplace_back(build_.statement(StmtKind::Break, at))->target = search;
        search->statements.push_back(build_.statement(StmtKind::Case, at, build_.integer(at, hash)));
        search->statements.push_back(build_.block(at, tests));
    }
    Expr* selector = std::exchange(statement.value, build_.read(at, number));
    return build_.block(
        at, {build_.declare(text, selector), build_.declare(number, build_.integer(at, -1)), search, &statement});
}

Stmt* Checker::catchClause(const Node& syntax, Types& caught) {
    Stmt* clause = build_.statement(StmtKind::Catch, syntax.at);
    const Type* common = basic(TypeKind::Null);
    for (const Node* name : syntax[1]) {
        const Type* type = classes_.resolve(*name, scope());
        if (!type->is(TypeKind::Class) || !classes_.isSubtype(type, classes_.libraryType("java.lang.Throwable"))) {
            fail(name->whole, GCLAB_TEXT("%1 is not an exception class."), name->whole.text());
        }
        if (std::any_of(caught.begin(), caught.end(),
                        [&](auto* earlier) { return classes_.isSubtype(type, earlier); })) {
            fail(name->whole, GCLAB_TEXT("%1 is already caught before this."), name->whole.text());
        }
        caught.push_back(type);
        clause->types.push_back(type);
        common = classes_.commonSupertype(common, type);
    }
    const std::size_t mark = declared_.size();
    clause->local = &declare(syntax[2].at, common, &syntax[0]);
    clause->local->isFinal |= clause->types.size() > 1;
    clause->statements.push_back(block(syntax[3]));
    closeScope(mark);
    return clause;
}

Stmt* Checker::tryStatement(const Node& syntax) {
    Stmt* result = build_.statement(StmtKind::Try, syntax.at, nullptr, {withResources(syntax, 0)});
    Types caught;
    for (const Node* clause : syntax[2]) result->statements.push_back(catchClause(*clause, caught));
    if (syntax.optional(3) != nullptr) result->finalizer = block(syntax[3]);
    return result;
}

/// The block of a try statement, inside its resources from the `first` on.
Stmt* Checker::withResources(const Node& syntax, std::size_t first) {
    if (first == syntax[0].size()) return block(syntax[1]);
    const Node& resource = syntax[0][first];
    const NestingGuard guard(depth_, resource.at);
    const std::size_t mark = declared_.size();
    Stmt* result = build_.block(resource.at, {});
    if (resource.kind == Syntax::Locals) {
        declareLocals(resource, result->statements);
    } else {
        Expr* existing = reference(resource);
        result->statements.push_back(build_.declare(build_.local(*method_, "", resource.at, existing->type), existing));
    }
    Local& local = *result->statements[0]->local;
    local.isFinal = true;
    if (result->statements.size() > 1 || result->statements[0]->value == nullptr ||
        classes_.asSuper(local.type, *classes_.libraryType("java.lang.AutoCloseable")->symbol) == nullptr) {
        fail(resource.whole, GCLAB_TEXT("A resource must be one AutoCloseable variable with a value."));
    }
    result->statements.push_back(closing(local, withResources(syntax, first + 1), syntax[1].last));
    closeScope(mark);
    return result;
}

///     Throwable failure = null;
///     try { body } catch (Throwable thrown) { failure = thrown; throw thrown; }
///     finally {
///         if (resource != null)
///             if (failure == null) resource.close();
///             else try { resource.close(); } catch (Throwable another) { failure.addSuppressed(another); }
///     }
Stmt* Checker::closing(Local& resource, Stmt* body, const Span& at) {
    const Type* throwable = classes_.libraryType("java.lang.Throwable");
    Local& failure = build_.local(*method_, "", at, throwable);
    Local& thrown = build_.local(*method_, "", at, throwable);
    Local& another = build_.local(*method_, "", at, throwable);
    const auto catching = [&](Stmt* tried, Local& exception, std::vector<Stmt*> handler) {
        Stmt* clause = build_.statement(StmtKind::Catch, at, nullptr, {build_.block(at, std::move(handler))});
        clause->local = &exception;
        clause->types = {throwable};
        return build_.statement(StmtKind::Try, at, nullptr, {tried, clause});
    };
    const auto ifNull = [&](Operator op, Local& local, std::vector<Stmt*> branches) {
        return build_.statement(StmtKind::If, at, build_.compare(at, op, build_.read(at, local), build_.null(at)),
                                std::move(branches));
    };
    Expr* close = build_.callLibrary(at, classes_.libraryType("java.lang.AutoCloseable"), "close", {},
                                     {build_.read(at, resource)});
    for (const MethodSymbol* method : classes_.findMethods(resource.type, "close")) {
        if (method->parameters.empty()) close->thrown = method->thrown;
    }
    Expr* suppress = build_.callLibrary(at, throwable, "addSuppressed", {throwable},
                                        {build_.read(at, failure), build_.read(at, another)});
    Stmt* guarded = catching(body, thrown,
                             {build_.evaluate(build_.assign(at, build_.read(at, failure), build_.read(at, thrown))),
                              build_.statement(StmtKind::Throw, at, build_.read(at, thrown))});
    Stmt* closeQuietly = catching(build_.evaluate(close), another, {build_.evaluate(suppress)});
    guarded->finalizer =
        ifNull(Operator::Ne, resource, {ifNull(Operator::Eq, failure, {build_.evaluate(close), closeQuietly})});
    return build_.block(at, {build_.declare(failure, build_.null(at)), guarded});
}

} // namespace gclab::java
