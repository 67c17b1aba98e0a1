package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(
        named = "jev.installed",
        matches = "true",
        disabledReason = "It needs the installed jars: run bin/test.")
class BomIT {
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>example</groupId><artifactId>example</artifactId><version>1</version>
              %s
            </project>
            """;

    @Test
    void should_give_an_outside_project_its_versions(@TempDir Path project) throws Exception {
        Files.writeString(project.resolve("pom.xml"), POM.formatted(Docs.block("docs/setup.md", "xml")));

        Jev.Ended listed = Jev.run(Jev.maven("org.apache.maven.plugins:maven-dependency-plugin:3.8.1:list")
                .directory(project.toFile()));

        assertThat(listed.status()).as(listed.out()).isZero();
        assertThat(listed.out())
                .contains("jevcua:jev-planner:jar", "jevcua:jev-testkit:jar", "jevcua:jev-core:jar")
                .doesNotContain("junit", "assertj");
    }

    @Test
    void should_list_every_library_of_ours_and_nothing_else() throws IOException {
        List<String> expected = new ArrayList<>();
        for (String module : elements("pom.xml", "module")) {
            // The first is the parent's.
            expected.add(elements(module + "/pom.xml", "artifactId").get(1));
        }
        expected.removeAll(List.of("jev-demo-app", "jev-bench", "quarkus-cua-plain-tests"));

        assertThat(elements("jev/bom/target/.flattened-pom.xml", "artifactId"))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    private static List<String> elements(String pom, String name) throws IOException {
        return Pattern.compile("<" + name + ">(.*?)<")
                .matcher(Files.readString(Jev.ROOT.resolve(pom)))
                .results()
                .map(element -> element.group(1))
                .toList();
    }
}
