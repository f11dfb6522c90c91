package dev.rayscope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.rayscope");

    @Test
    void coreNeedsOnlyJomlAndTheJdk() {
        classes()
                .that()
                .resideInAPackage("dev.rayscope.core..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.rayscope.core..", "org.joml", "org.jspecify..", "java.lang..", "java.util..")
                .check(CODE);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.rayscope.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..")
                .check(CODE);
    }

    @Test
    void topicsDoNotKnowEachOther() {
        slices().matching("dev.rayscope.topics.(*)..")
                .should()
                .notDependOnEachOther()
                .check(CODE);
    }

    @Test
    void topicsNeitherReadFilesNorClocks() {
        noClasses()
                .that()
                .resideInAPackage("dev.rayscope.topics..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.io..", "java.nio..", "java.time..", "dev.rayscope.content..", "dev.rayscope.export..")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .check(CODE);
    }

    @Test
    void theWindowKnowsNoTopic() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.rayscope.ui..", "dev.rayscope.content..", "dev.rayscope.export..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.rayscope.topics..")
                .check(CODE);
    }

    @Test
    void theWindowNamesNoLesson() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/rayscope/ui"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file))
                        .doesNotContain(Main.course().ids().stream()
                                .map(id -> '"' + id + '"')
                                .toList());
            }
        }
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.rayscope.(*)..").should().beFreeOfCycles().check(CODE);
        slices().matching("dev.rayscope.core.(*)..").should().beFreeOfCycles().check(CODE);
    }
}
