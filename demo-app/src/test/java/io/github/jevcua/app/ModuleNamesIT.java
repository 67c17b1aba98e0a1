package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Reads each jar that ships as the module path would. */
class ModuleNamesIT {
    private static final List<String> NO_JAR_SHIPS = List.of("jev/bom", "quarkus-extension/plain-tests", "bench");

    @Test
    void should_give_each_jar_a_module_name_of_its_own() throws IOException {
        assertThat(modules())
                .extracting(ModuleDescriptor::name)
                .contains("io.github.jevcua.core")
                .doesNotHaveDuplicates()
                .allMatch(name -> name.startsWith("io.github.jevcua."));
    }

    @Test
    void should_split_no_package_across_jars() throws IOException {
        assertThat(modules())
                .flatExtracting(ModuleDescriptor::packages)
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    private static List<ModuleDescriptor> modules() throws IOException {
        List<String> folders = Pattern.compile("<module>(.*)</module>")
                .matcher(Files.readString(Jev.ROOT.resolve("pom.xml")))
                .results()
                .map(module -> module.group(1))
                .filter(folder -> !NO_JAR_SHIPS.contains(folder))
                .toList();
        List<ModuleDescriptor> modules = new ArrayList<>();
        for (String folder : folders) {
            try (DirectoryStream<Path> jars =
                    Files.newDirectoryStream(Jev.ROOT.resolve(folder).resolve("target"), "*.jar")) {
                for (Path jar : jars) {
                    if (!jar.toString().matches(".*-(sources|javadoc|tests)\\.jar")) {
                        ModuleFinder.of(jar).findAll().forEach(module -> modules.add(module.descriptor()));
                    }
                }
            }
        }
        assertThat(modules).as("one jar for each of %s", folders).hasSameSizeAs(folders);
        return modules;
    }
}
