package io.github.jevcua.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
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
