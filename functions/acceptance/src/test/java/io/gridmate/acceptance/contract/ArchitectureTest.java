package io.gridmate.acceptance.contract;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import io.gridmate.acceptance.rig.Program;
import io.gridmate.engine.Dialogue;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.HunterGame;
import io.gridmate.engine.Opponent;
import io.gridmate.engine.Review;
import io.gridmate.engine.Steps;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.GameFiles;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.StoredRecord;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ArchitectureTest {
    private static final List<String> MODULES =
            List.of("engine", "formats", "tools", "render", "pipeline", "lambda", "cli");

    /**
     * The manual promises these names in the same package as the values that they take and give. They call the internal
     * packages, which use those values in turn, so the entry points and the values count as two packages.
     */
    private static final List<Class<?>> ENTRY_POINTS = List.of(
            Hunter.class,
            HunterGame.class,
            Review.class,
            Dialogue.class,
            Opponent.class,
            Analyzer.class,
            GameFiles.class,
            RecordReader.class,
            RecordWriter.class,
            StoredRecord.class);

    private static final JavaClasses SHIPPED = new ClassFileImporter()
            .importPaths(MODULES.stream()
                    .map(module -> Program.ROOT.resolve("functions/" + module + "/target/classes"))
                    .toList());

    @Test
    void importsPointFromTheEntryPointsToTheEngine() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("io.gridmate.cli..")
                .layer("lambda")
                .definedBy("io.gridmate.lambda..")
                .layer("pipeline")
                .definedBy("io.gridmate.pipeline..")
                .layer("render")
                .definedBy("io.gridmate.render..")
                .layer("tools")
                .definedBy("io.gridmate.tools..")
                .layer("formats")
                .definedBy("io.gridmate.formats..")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("lambda")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("pipeline")
                .mayOnlyBeAccessedByLayers("cli", "lambda")
                .whereLayer("tools")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("render")
                .mayOnlyBeAccessedByLayers("cli")
                .check(SHIPPED);
    }

    @Test
    void theEngineHasNoDependenciesAndNoInputOrOutput() {
        classes()
                .that()
                .resideInAPackage("io.gridmate.engine..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "io.gridmate.engine..",
                        "java.lang..",
                        "java.util..",
                        "java.nio",
                        "java.nio.charset",
                        "org.jspecify..")
                .check(SHIPPED);
    }

    @Test
    void theToolsKnowOnlyTheEngineAndTheFormats() {
        classes()
                .that()
                .resideInAPackage("io.gridmate.tools..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "io.gridmate.tools..",
                        "io.gridmate.engine",
                        "io.gridmate.formats",
                        "java..",
                        "com.fasterxml.jackson..",
                        "org.jspecify..")
                .check(SHIPPED);
    }

    @ParameterizedTest
    @FieldSource("MODULES")
    void noModuleUsesTheInternalPackagesOfAnother(String module) {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.gridmate." + module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.gridmate." + module + "..internal..")
                .check(SHIPPED);
    }

    @Test
    void noPackagesFormACycle() {
        SliceAssignment packages = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                return type.getName().startsWith("io.gridmate.")
                        ? SliceIdentifier.of(sliceOf(type))
                        : SliceIdentifier.ignore();
            }

            @Override
            public String getDescription() {
                return "packages";
            }
        };

        slices().assignedFrom(packages).should().beFreeOfCycles().check(SHIPPED);
    }

    @Test
    void noPackageHasMoreThanTwentyFiles() {
        Map<String, Long> files = SHIPPED.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(ArchitectureTest::sliceOf, Collectors.counting()));

        assertThat(files)
                .isNotEmpty()
                .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(20));
    }

    private static String sliceOf(JavaClass type) {
        boolean entryPoint =
                ENTRY_POINTS.stream().anyMatch(entry -> (type.getName() + "$").startsWith(entry.getName() + "$"));
        return type.getPackageName() + (entryPoint ? " (entry points)" : "");
    }

    @Test
    void thePublicApiMentionsNoInternalType() {
        Stream<String> api = SHIPPED.stream()
                .filter(type -> type.isTopLevelClass() && !type.getPackageName().contains(".internal"))
                .flatMap(type -> PublicApi.of(type.reflect()).stream());

        assertThat(api).isNotEmpty().noneMatch(signature -> signature.contains(".internal."));
    }

    @Test
    void theAnalysisOfBoardsKnowsNothingOfWhereFilesAreStored() {
        noClasses()
                .that()
                .resideInAnyPackage("io.gridmate.formats..", "io.gridmate.render..", "io.gridmate.pipeline.analysis..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.gridmate..store..", "io.gridmate..s3..", "software.amazon..", "com.amazonaws..")
                .check(SHIPPED);
    }

    @Test
    void noClassNameIsUsedTwice() {
        assertThat(SHIPPED.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    /** Rebuilding a stored strategy does use the engine, which shows that the search would find such a call. */
    @Test
    void readingAndVerifyingARecordRunsNoneOfTheSolversCode() {
        assertThat(solverCodeReachedFrom(SHIPPED.get(RecordReader.class).getMethod("verifyAll")))
                .isEmpty();
        assertThat(solverCodeReachedFrom(SHIPPED.get(StoredRecord.class).getMethod("toResult")))
                .isNotEmpty();
    }

    /** Follows every call and method reference. The engine's records and enums are plain values, not the solver. */
    private static List<String> solverCodeReachedFrom(JavaCodeUnit start) {
        Set<JavaCodeUnit> reached = new HashSet<>(Set.of(start));
        for (Queue<JavaCodeUnit> waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
            JavaCodeUnit code = waiting.remove();
            Stream.concat(code.getCallsFromSelf().stream(), code.getCodeUnitReferencesFromSelf().stream())
                    .filter(call -> call.getTargetOwner().getPackageName().startsWith("io.gridmate"))
                    .flatMap(call -> withImplementations(call.getTargetOwner(), call.getName()))
                    .filter(target ->
                            !target.getOwner().isEquivalentTo(Steps.class)) // It names the steps for the summary.
                    .filter(reached::add)
                    .forEach(waiting::add);
        }
        return reached.stream()
                .filter(code -> isSolver(code.getOwner()))
                .map(JavaCodeUnit::getFullName)
                .toList();
    }

    private static Stream<JavaCodeUnit> withImplementations(JavaClass owner, String name) {
        return Stream.concat(Stream.of(owner), owner.getAllSubclasses().stream())
                .flatMap(type -> type.getCodeUnits().stream())
                .filter(code -> code.getName().equals(name));
    }

    private static boolean isSolver(JavaClass type) {
        boolean value = type.getPackageName().equals("io.gridmate.engine") && (type.isRecord() || type.isEnum());
        return type.getPackageName().startsWith("io.gridmate.engine") && !value;
    }
}
