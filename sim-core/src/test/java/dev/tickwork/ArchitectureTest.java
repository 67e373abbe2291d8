package dev.tickwork;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> BOTTOM_TO_TOP = Stream.of(
                    ".files",
                    ".state",
                    ".content",
                    ".world",
                    ".grid",
                    ".logic",
                    ".plugin",
                    ".nav",
                    ".senses",
                    ".motion",
                    ".combat",
                    ".calendar",
                    "")
            .map(name -> "dev.tickwork" + name)
            .toList();

    private final JavaClasses core = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.tickwork");

    @Test
    void aPackageUsesOnlyThoseBelowIt() {
        classes()
                .should()
                .resideInAnyPackage(BOTTOM_TO_TOP.toArray(String[]::new))
                .check(core);
        for (int i = 0; i + 1 < BOTTOM_TO_TOP.size(); i++) {
            String[] above = BOTTOM_TO_TOP.subList(i + 1, BOTTOM_TO_TOP.size()).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(BOTTOM_TO_TOP.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above)
                    .check(core);
        }
    }

    @Test
    void noStaticFieldIsMutable() {
        fields().that().areStatic().should().beFinal().check(core);
    }

    @Test
    void noPublicMethodReturnsAGuavaOrJacksonType() {
        noMethods()
                .that()
                .arePublic()
                .and()
                .areDeclaredInClassesThat()
                .arePublic()
                .should()
                .haveRawReturnType(resideInAnyPackage("com.google..", "com.fasterxml.."))
                .check(core);
    }
}
