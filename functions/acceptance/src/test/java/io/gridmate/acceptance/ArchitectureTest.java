package io.gridmate.acceptance;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Span;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SHIPPED = new ClassFileImporter()
            .importPaths(Stream.of("engine", "formats", "pipeline", "lambda", "cli")
                    .map(module ->
                            Path.of(System.getProperty("gridmate.root"), "functions", module, "target", "classes"))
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
                .layer("formats")
                .definedBy("io.gridmate.formats..")
                .layer("engine")
                .definedBy("io.gridmate.engine..")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("lambda")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("pipeline")
                .mayOnlyBeAccessedByLayers("cli", "lambda")
                .whereLayer("formats")
                .mayOnlyBeAccessedByLayers("cli", "lambda", "pipeline")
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

    /** Cell and Span are plain coordinates, and of Board the reader takes only the limit on cells. */
    @Test
    void verificationSharesNoCodeWithTheSolver() {
        noClasses()
                .that()
                .haveNameMatching(
                        ".*\\.record\\.(HuntChecker|CoinsChecker|Table|Fields|Outlines|RecordReader)|.*\\.VerifyCommand")
                .should()
                .dependOnClassesThat(resideInAPackage("io.gridmate.engine..")
                        .and(DescribedPredicate.not(belongToAnyOf(Cell.class, Span.class, Board.class))))
                .check(SHIPPED);
    }
}
