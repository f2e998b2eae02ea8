#include "core-gc/java/codegen/linker.h"

#include "core-gc/java/codegen/generator.h"
#include "core-gc/java/codegen/layout.h"
#include "core-gc/java/syntax/limits.h"

#include <numeric>
#include <utility>

namespace gclab::java {
namespace {

std::string descriptorOf(const Type* type) {
    if (type->is(TypeKind::Array)) return '[' + descriptorOf(type->element);
    if (type->is(TypeKind::Class)) return 'L' + type->symbol->binaryName + ';';
    return {"ZBCSIJFD"[static_cast<std::size_t>(type->kind)]};
}

} // namespace

Linker::Linker(ClassTable& classes, Checker& checker, Program& program)
    : classes_(classes), checker_(checker), program_(program), blamed_(classes.complete(*classes.object()->symbol).at) {
    for (const Type* type : {classes.object(), classes.string(), classes.libraryType("java.lang.Class"),
                             classes.arrayOf(classes.object()), classes.arrayOf(classes.string())}) {
        instantiate(type);
    }
    for (int kind = 0; kind <= static_cast<int>(TypeKind::Double); ++kind) {
        instantiate(classes.arrayOf(classes.basic(static_cast<TypeKind>(kind))));
    }
    classOf(classes.libraryType("java.lang.Vm"));
}

void Linker::spend(std::size_t size) {
    size_ += size;
    if (size_ > limits::programInstructions || std::max(program_.classes.size(), calls_.size()) >= UINT16_MAX) {
        fail(blamed_, GCLAB_TEXT("The program is too large to compile."));
    }
}

Class Linker::describeClass(ClassSymbol& symbol) {
    Class result{.kind = classes_.complete(symbol).isInterface() ? Class::Kind::Interface : Class::Kind::Instance,
                 .name = symbol.binaryName,
                 .sourceFile = symbol.unit->file->name(),
                 .isUser = symbol.isUser(),
                 .isAbstract = symbol.isAbstract(),
                 .isPublic = symbol.modifiers.visibility() >= Visibility::Protected};
    if (symbol.superclass != nullptr) result.superclass = classOf(symbol.superclass);
    for (const Type* interface : symbol.interfaces) result.interfaces.push_back(classOf(interface));
    return result;
}

Class Linker::describeArray(const Type* type) {
    Class result{.kind = Class::Kind::Array, .name = descriptorOf(type), .superclass = classOf(classes_.object())};
    for (const Type* parent : classes_.classesOf(type)) {
        if (parent != classes_.object()) result.interfaces.push_back(classOf(parent));
    }
    result.elementKind = type->element->valueKind();
    if (type->element->isReference()) result.elementClass = classOf(type->element);
    return result;
}

ClassId Linker::classOf(const Type* type) {
    type = classes_.erasure(type);
    if (const auto known = ids_.find(type); known != ids_.end()) return known->second;
    Class description = type->is(TypeKind::Class)   ? describeClass(*type->symbol)
                        : type->is(TypeKind::Array) ? describeArray(type)
                                                    : Class{Class::Kind::Primitive, ClassTable::describe(type)};
    description.simpleName = ClassTable::describe(type);
    const ClassId id = ids_[type] = static_cast<ClassId>(program_.classes.size());
    if (description.elementClass != ClassId::None) linked(description.elementClass).arrayClass = id;
    program_.classes.push_back(std::move(description));
    linked_.push_back({type});
    if (type->is(TypeKind::Class)) {
        layOut(*type->symbol, id);
        for (MethodSymbol* method : type->symbol->methods) {
            if (method->modifiers.isKept && !type->symbol->isUser()) kept_.push_back(method);
        }
    }
    spend(entry(id).fields.size());
    return id;
}

void Linker::layOut(ClassSymbol& symbol, ClassId id) {
    std::vector<FieldSymbol*> ordered = symbol.fields;
    std::stable_partition(ordered.begin(), ordered.end(), [&](auto* field) { return field != symbol.outerField; });
    const auto split =
        std::stable_partition(ordered.begin(), ordered.end(), [](auto* field) { return !field->isStatic(); });
    std::vector<Field> fields;
    for (FieldSymbol* field : ordered) {
        const Type* type = classes_.erasure(classes_.typeOf(*field));
        fields.push_back({std::string(field->name), ClassTable::describe(type), type->valueKind(), id});
    }
    const std::size_t count = split - ordered.begin();
    Class& result = entry(id);
    if (result.superclass != ClassId::None) result.fields = entry(result.superclass).fields;
    result.instanceBytes = layOutInstance(result.name, result.fields, std::span(fields).first(count));
    layOutStatics(std::span(fields).subspan(count));
    result.firstStatic = program_.statics.size();

    std::vector<std::size_t> byOffset(fields.size());
    std::iota(byOffset.begin(), byOffset.end(), 0);
    std::sort(byOffset.begin(), byOffset.end(), [&](auto a, auto b) { return fields[a].offset < fields[b].offset; });
    for (const std::size_t i : byOffset) {
        if (i < count) {
            ordered[i]->position = result.fields.emplace_back(fields[i]).offset;
        } else if (checker_.constantOf(*ordered[i]) == nullptr) {
            ordered[i]->position = result.firstStatic + result.staticCount++;
            program_.statics.push_back(fields[i]);
        }
    }
}

ClassId Linker::instantiate(const Type* type) {
    const ClassId id = classOf(type);
    if (std::exchange(entry(id).hasInstances, true)) return id;
    if (entry(id).name == "java.lang.reflect.Proxy$Instance") {
        proxyClass_ = id;
        proxyEarlierCalls();
    }
    ClassSymbol& object = *classes_.object()->symbol;
    ClassSymbol& symbol = type->is(TypeKind::Array) ? object : *linked(id).type->symbol;
    for (const Type* ancestor : symbol.ancestors) {
        LinkedClass& parent = linked(classOf(ancestor));
        parent.instantiatedSubtypes.push_back(id);
        for (VirtualCall* call : parent.calls) findTarget(*call, id);
    }
    for (MethodSymbol* inherited : classes_.declaredMethods(object, "finalize")) {
        MethodSymbol* finalizer = classes_.implementation(symbol, *inherited);
        if (finalizer == nullptr || doesNothing(*finalizer)) continue;
        const MethodId method = reach(*finalizer);
        entry(id).finalizer = method;
    }
    return id;
}

MethodSymbol* Linker::registrationOf(ClassId type) {
    if (entry(type).finalizer == MethodId::None) return nullptr;
    return classes_.declaredMethods(*classes_.libraryType("java.lang.ref.Finalizer")->symbol, "register").front();
}

MethodId Linker::declare(MethodSymbol& symbol) {
    if (symbol.id != MethodId::None) return symbol.id;
    Method method{.owner = classOf(symbol.owner->raw),
                  .name = std::string(symbol.name),
                  .isStatic = symbol.isStatic(),
                  .isNative = symbol.modifiers.has(Token::Native),
                  .isUser = symbol.owner->isUser(),
                  .isHidden = symbol.isHidden};
    if (!symbol.isStatic()) method.parameters.push_back(ValueKind::Reference);
    for (const Type* type : classes_.withSignature(symbol).parameters) {
        method.signature += (method.signature.empty() ? "" : ",") + ClassTable::describe(classes_.erasure(type));
        method.parameters.push_back(type->valueKind());
    }
    method.signature = '(' + method.signature + ')';
    method.result = symbol.isConstructor() ? ValueKind::Reference : symbol.result->valueKind();
    for (const ValueKind kind : method.parameters) method.argumentSlots += slotsOf(kind);
    method.localSlots = method.argumentSlots;
    method.frameSlots = std::max<Slot>(method.argumentSlots, 1);
    program_.methods.push_back(std::move(method));
    isReached_.push_back(false);
    return symbol.id = static_cast<MethodId>(program_.methods.size() - 1);
}

MethodId Linker::reach(MethodSymbol& method) {
    const auto index = static_cast<std::size_t>(declare(method));
    if (!isReached_[index]) waiting_.push_back(&method);
    isReached_[index] = true;
    return method.id;
}

MethodId Linker::dispatch(MethodSymbol& method) {
    const auto [entry, isNew] = calls_.try_emplace(declare(method), VirtualCall{&method});
    if (isNew) {
        LinkedClass& owner = linked(classOf(method.owner->raw));
        owner.calls.push_back(&entry->second);
        for (const ClassId receiver : owner.instantiatedSubtypes) findTarget(entry->second, receiver);
        if (proxyClass_ != ClassId::None && method.owner->isInterface()) findTarget(entry->second, proxyClass_);
    }
    return method.id;
}

void Linker::findTarget(VirtualCall& call, ClassId receiver) {
    spend(1);
    const Type* type = linked(receiver).type;
    ClassSymbol& symbol = *(type->is(TypeKind::Array) ? classes_.object() : type)->symbol;
    MethodSymbol& declared = *call.declared;
    if (receiver == proxyClass_ && isProxied(declared)) {
        call.targets.emplace_back(receiver, proxy(declared));
        return;
    }
    MethodSymbol* target = classes_.implementation(symbol, declared);
    if (target == nullptr || target->result->valueKind() != declared.result->valueKind()) {
        fail(symbol.at, GCLAB_TEXT("%1 does not implement %2 of %3."), ClassTable::describe(symbol.raw),
             ClassTable::describe(declared), declared.owner->name);
    }
    // Generics let an override be narrower than the erased method that callers see.
    const auto fits = [&](const Type* given, const Type* taken) {
        return classes_.isSubtype(classes_.erasure(given), taken);
    };
    if (!std::equal(declared.parameters.begin(), declared.parameters.end(), target->parameters.begin(), fits) ||
        !fits(target->result, declared.result)) {
        MethodSymbol*& bridge = bridges_[{&declared, target}];
        if (bridge == nullptr) bridge = &checker_.bridge(declared, *target);
        target = bridge;
    }
    call.targets.emplace_back(receiver, reach(*target));
}

ClassId Linker::initializationFor(ClassSymbol& symbol, const ClassSymbol* user) {
    ClassId nearest = ClassId::None;
    for (ClassSymbol* each = &symbol; each != nullptr; each = each->superSymbol()) {
        MethodSymbol* initializer = checker_.staticInitializerOf(*each);
        if (initializer == nullptr) continue;
        const ClassId id = classOf(each->raw);
        const MethodId method = reach(*initializer);
        entry(id).initializer = method;
        if (nearest == ClassId::None) nearest = id;
    }
    // Code of a class runs only once that class and its superclasses are initialised, or on the way there.
    for (; user != nullptr && nearest != ClassId::None; user = user->superSymbol()) {
        if (user->raw == linked(nearest).type && !user->isInterface()) return ClassId::None;
    }
    return nearest;
}

std::int32_t Linker::stringIndex(const std::u16string& text) {
    const auto [entry, isNew] = strings_.try_emplace(text, program_.strings.size());
    if (isNew) program_.strings.push_back(text);
    return entry->second;
}

std::int32_t Linker::wideIndex(std::int64_t bits) {
    const auto [entry, isNew] = wideConstants_.try_emplace(bits, program_.wideConstants.size());
    if (isNew) program_.wideConstants.push_back(bits);
    return entry->second;
}

bool Linker::doesNothing(MethodSymbol& method) {
    if (method.owner->raw == classes_.object() && method.isConstructor()) return true;
    const Stmt* body = method.parameters.empty() ? checker_.bodyOf(method) : nullptr;
    return body != nullptr && doesNothing(*body);
}

bool Linker::doesNothing(const Stmt& statement) {
    if (statement.kind == StmtKind::Evaluate) {
        const Expr& call = *statement.value;
        return call.kind == ExprKind::Construct && call.presets.empty() && call.operands.empty() &&
               doesNothing(*call.method);
    }
    return statement.kind == StmtKind::Block && std::all_of(statement.statements.begin(), statement.statements.end(),
                                                            [&](const Stmt* each) { return doesNothing(*each); });
}

void Linker::finish() {
    while (!waiting_.empty() || !kept_.empty()) {
        for (MethodSymbol* method : std::exchange(kept_, {})) {
            reach(*method);
            if (method->isConstructor()) instantiate(method->owner->raw);
            if (method->isConstructor() || method->isStatic()) initializationFor(*method->owner, nullptr);
        }
        if (waiting_.empty()) continue;
        MethodSymbol& method = *waiting_.front();
        waiting_.pop_front();
        if (method.owner->isUser()) blamed_ = method.at;
        if (checker_.bodyOf(method) != nullptr) {
            Generator(classes_, *this, method).generate(program_);
            spend(program_[method.id].code.size() + program_[method.id].roots.links.size() / 4);
        } else if (const Type* result = classes_.erasure(method.result); result->isReference()) {
            if (!program_[classOf(result)].isAbstract) instantiate(result);
        }
    }
    buildDispatchTables();
    bindVirtualCalls();
    recordSupertypes();
    recordFieldClasses();
}

/// A superclass has a lower id, so inherited fields are ready.
void Linker::recordFieldClasses() {
    for (std::size_t i = 0; i < linked_.size(); ++i) {
        Class& each = program_.classes[i];
        if (!each.isUser) continue;
        const std::vector<Field>& inherited = entry(each.superclass).fields;
        std::copy(inherited.begin(), inherited.end(), each.fields.begin());
        for (FieldSymbol* symbol : linked_[i].type->symbol->fields) {
            const auto known = ids_.find(classes_.erasure(classes_.typeOf(*symbol)));
            if (symbol->isStatic() || known == ids_.end()) continue;
            std::partition_point(each.fields.begin(), each.fields.end(), [&](const Field& field) {
                return field.offset < symbol->position;
            })->declaredClass = known->second;
        }
    }
}

} // namespace gclab::java
