package io.github.jevcua.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String BASE = "io.github.jevcua.";
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.github.jevcua");

    @ParameterizedTest
    @CsvSource({
        "core,''",
        "sandbox,''",
        "language,core",
        "runtime,core language",
        "client,core",
        "local,core language",
        "testkit,core",
        "atspi,core",
        "ax,core",
        "uia,core",
        "helper,core",
        "ocr,core",
        "swingagent,''",
        "swing,core swingagent",
        "browser,core",
        "conformance,core",
        "langchain4j,core runtime client",
        "planner,core language runtime langchain4j",
        "quarkus,core runtime client langchain4j planner"
    })
    void should_import_only_toward_the_core(String module, String mayImport) {
        Set<String> imported = CLASSES.stream()
                .filter(type -> moduleOf(type).equals(module))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(dependency -> moduleOf(dependency.getTargetClass().getBaseComponentType()))
                .collect(Collectors.toSet());

        assertThat(imported).contains(module).isSubsetOf((module + "  " + mayImport).split(" ", -1));
    }

    @Test
    void should_have_no_cycle_between_packages() {
        slices().matching(BASE + "(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void should_not_reach_back_from_the_runtimes_internals_to_its_public_types() {
        noClasses()
                .that()
                .resideInAPackage(BASE + "runtime.internal..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(BASE + "runtime")
                .check(CLASSES);
    }

    @Test
    void should_keep_each_package_small_and_say_what_belongs_in_it() {
        Map<JavaPackage, Long> sizes = CLASSES.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(JavaClass::getPackage, Collectors.counting()));

        assertThat(sizes).allSatisfy((folder, size) -> {
            // The vocabulary is the one exception: users import these names, so they cannot move.
            assertThat(size)
                    .as(folder.getName())
                    .isLessThanOrEqualTo(folder.getName().equals(BASE + "core") ? 32 : 26);
            assertThat(folder.tryGetPackageInfo()).as(folder.getName()).isPresent();
        });
    }

    @Test
    void should_never_sleep_in_the_loop() {
        noClasses()
                .that()
                .resideInAnyPackage(BASE + "runtime..", BASE + "local..")
                .should()
                .callMethod(Thread.class, "sleep", long.class)
                .check(CLASSES);
    }

    private static String moduleOf(JavaClass type) {
        return type.getName().startsWith(BASE)
                ? type.getName().substring(BASE.length()).split("\\.", -1)[0]
                : "";
    }
}
