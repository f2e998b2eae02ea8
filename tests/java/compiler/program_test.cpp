#include "tests/java/compiler/compiling.h"

#include <gmock/gmock.h>

namespace gclab::java {
namespace {

using testing::ElementsAre;

/// "name@offset ... =size"
std::string layoutOf(const std::string& declarations, const std::string& name = "A") {
    const auto program = compile("T.java", declarations + inMain("Object o = " + name + ".class;"));
    const Class& type = (*program)[program->findClass(name)];
    std::string text;
    for (const Field& field : type.fields) text += field.name + '@' + std::to_string(field.offset) + ' ';
    return text + '=' + std::to_string(type.instanceBytes);
}

/// For each call of probe() in main, the roots that stay behind in main's frame. `_` has no name; `~a` is out of scope.
std::vector<std::string> rootsAtProbes(const std::string& statements) {
    const auto program =
        compile("T.java", inClass("static int probe() { return 0; } static void use(Object o, int i) {}"
                                  "public static void main(String[] args) {" +
                                  statements + "}"));
    const Method& main = (*program)[program->main];
    std::vector<std::string> probes;
    std::vector<Root> roots;
    for (std::uint32_t pc = 0; pc < main.code.size(); ++pc) {
        const Instruction& call = main.code[pc];
        if (call.op != Op::InvokeStatic || program->methods[call.x].name != "probe") continue;
        main.roots.rootsAt(pc, roots);
        std::string& text = probes.emplace_back();
        for (const Root& root : roots) {
            const Variable* variable = root.variable == Root::unnamed ? nullptr : &main.variables[root.variable];
            text += text.empty() ? "" : " ";
            text += variable == nullptr ? "_" : (pc < variable->scopeEnd ? "" : "~") + variable->name;
        }
    }
    return probes;
}

int countInMain(const std::string& source, Op op) {
    const auto program = compile("T.java", source);
    const std::vector<Instruction>& code = (*program)[program->main].code;
    return static_cast<int>(
        std::count_if(code.begin(), code.end(), [&](const Instruction& each) { return each.op == op; }));
}

TEST(FieldLayout, IsHotSpots) {
    EXPECT_EQ(layoutOf("class A {}"), "=16");
    EXPECT_EQ(layoutOf("class A { byte b; long l; Object o; int i; short s; }"), "i@12 l@16 s@24 b@26 o@28 =32");
    EXPECT_EQ(layoutOf("class A { long l; Object o; }"), "o@12 l@16 =24");
    EXPECT_EQ(layoutOf("class A { double d; Object o; byte b; char c; }"), "c@12 b@14 d@16 o@24 =32");
    EXPECT_EQ(layoutOf("class B { byte b; } class A extends B { byte a; }"), "b@12 a@16 =24");
    EXPECT_EQ(layoutOf("", "java.lang.String"), "value@12 hash@16 =24");
}

TEST(Roots, ALocalOutlivesItsScopeUntilItsSlotIsReused) {
    EXPECT_THAT(rootsAtProbes("{ byte[] a = new byte[1]; } probe(); int next = 0; probe();"),
                ElementsAre("args ~a", "args"));
    EXPECT_THAT(rootsAtProbes("{ Object a = args, b = args; } int i; probe(); i = 0; probe();"),
                ElementsAre("args ~a ~b", "args ~b"));
    EXPECT_THAT(rootsAtProbes("{ Object a = args, b = args, c = args; } long wide = 0; probe();"),
                ElementsAre("args ~c"));
    EXPECT_THAT(rootsAtProbes("{ Object a = args; } final int constant = 0; probe();"), ElementsAre("args ~a"));
}

TEST(Roots, ALocalStopsBeingOneWherePathsDisagree) {
    EXPECT_THAT(rootsAtProbes("if (args != null) { Object a = args; probe(); } probe();"),
                ElementsAre("args a", "args"));
    EXPECT_THAT(rootsAtProbes("for (int i = 0; i < 9; i++) { probe(); Object a = args; } probe();"),
                ElementsAre("args", "args"));
    EXPECT_THAT(rootsAtProbes("try { Object a = args; probe(); } catch (Error e) { probe(); }"),
                ElementsAre("args a", "args e"));
}

TEST(Roots, ForEachHoldsItsArray) {
    EXPECT_THAT(rootsAtProbes("for (Object each : new Object[1]) probe(); probe();"),
                ElementsAre("args _ each", "args _"));
}

TEST(Roots, ATemporaryLastsUntilItIsConsumed) {
    EXPECT_THAT(rootsAtProbes("use(new Object(), probe()); probe();"), ElementsAre("args _", "args"));
    EXPECT_THAT(rootsAtProbes("int i = new int[9].length + probe();"), ElementsAre("args"));
    EXPECT_THAT(rootsAtProbes("new byte[9][probe()].clone();"), ElementsAre("args"));
}

TEST(Bytecode, OnlyAssignmentsToNamedReferencesAreSteps) {
    EXPECT_EQ(
        countInMain(inMain("Object a = null; int i = 0; a = args; for (int n : new int[1]) i++;"), Op::StoreLocal), 2);
}

TEST(Bytecode, ClassesAreCheckedOnlyIfTheyHaveAnInitializer) {
    const std::string use = inMain("A.f(); A.f(); int n = A.N;");
    EXPECT_EQ(countInMain("class A { static final int N = 1 << 3; static void f() {} }" + use, Op::InitClass), 0);
    EXPECT_EQ(countInMain("class A { static int N = 1; static void f() {} }" + use, Op::InitClass), 1);
}

TEST(Bytecode, ACallWithOneTargetIsDirect) {
    const std::string rest =
        "class A { void f() {} } class B extends A { void f() {} }" + inMain("A a = new B(); a.f();");
    EXPECT_EQ(countInMain("abstract " + rest, Op::InvokeVirtual), 0);
    EXPECT_EQ(countInMain(rest, Op::InvokeVirtual), 1); // the user can allocate an A by hand
}

TEST(Program, HoldsOnlyWhatItReaches) {
    EXPECT_EQ(compile("T.java", inMain(""))->findClass("java.util.Random"), ClassId::None);
    const auto program = compile("T.java", inMain("new java.util.Random(1).nextInt();"));
    const ClassId random = program->findClass("java.util.Random");
    EXPECT_NE(program->findMethod(random, "nextInt", "()"), MethodId::None);
    EXPECT_EQ(program->findMethod(random, "nextDouble"), MethodId::None);
}

TEST(Program, PrefersThePublicClassesMain) {
    const auto program =
        compile("Other.java", "package p;" + inMain("") + "public class P { static void main(String... a) {} }");
    EXPECT_EQ(program->qualifiedName(program->main), "p.P.main(String[])");
}

std::string entryPointOf(const std::string& source, const std::string& method = "") {
    const auto program = compile("T.java", source, method);
    return program->qualifiedName(program->main);
}

std::vector<std::string> candidatesIn(const std::string& source, const std::string& method = "") {
    try {
        compile("T.java", source, method);
    } catch (const EntryPointError& error) {
        return error.candidates();
    }
    return {};
}

TEST(Program, AListingNeedsNoClassNorImports) {
    EXPECT_EQ(entryPointOf("class Big {} static void test() { new Big(); new Random(); } static void helper(int n) {}"),
              "Main.test()");
}

TEST(Program, SeveralCandidatesNeedAName) {
    const std::string source = "class A { static void one() {} static void two() {} } class B { static void two() {} }";
    EXPECT_THAT(candidatesIn(source), ElementsAre("one", "A.two", "B.two"));
    EXPECT_THAT(candidatesIn(source, "two"), ElementsAre("one", "A.two", "B.two"));
    EXPECT_THAT(candidatesIn(source, "three"), ElementsAre("one", "A.two", "B.two"));
    EXPECT_EQ(entryPointOf(source, "one"), "A.one()");
    EXPECT_EQ(entryPointOf(source, "B.two"), "B.two()");
    EXPECT_EQ(entryPointOf(source + inMain("")), "T.main(String[])");
    EXPECT_EQ(entryPointOf(source + inMain(""), "one"), "A.one()");
}

TEST(Program, PastedTextCompilesLikeCleanText) {
    const auto clean = compile("T.java", "class T {\n// heap\nstatic void main(String[] a) {\nvar n = 1;\n}}");
    const auto pasted = compile(
        "T.java", "\xEF\xBB\xBF"
                  "class\u00A0T {\r\n// \xB6\xD1\r\n\u3000static void main(String[] a) {\rvar n\u200B = 1;\r\n}}");
    EXPECT_EQ(pasted->disassemble(pasted->main), clean->disassemble(clean->main));
}

TEST(Library, CompilesAsAWhole) {
    try {
        EXPECT_NE(compileWholeLibrary()->findClass("java.util.Random"), ClassId::None);
    } catch (const CompileError& error) {
        FAIL() << error.place().file << ':' << error.place().line << ": " << error.what();
    }
}

} // namespace
} // namespace gclab::java
