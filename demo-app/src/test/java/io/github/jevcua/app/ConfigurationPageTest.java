package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Generates docs/configuration.md from the extension's config mappings. To rewrite it, run with -Djev.rewrite. */
class ConfigurationPageTest {
    private static final String HEAD = """
            # Configuration

            <!-- Generated from the extension's config mappings. Rewrite it with: mvn test -Djev.rewrite -->

            These properties configure the [Quarkus extension](quarkus.md) and the [`jev` command](command.md). As an environment variable, `quarkus.cua.max-actions` is `QUARKUS_CUA_MAX_ACTIONS`. A wrong value stops start-up, naming the property.

            | `quarkus.cua.` | Values | Default | Meaning |
            |---|---|---|---|
            """;

    @Test
    void should_list_every_property_as_the_code_describes_it() throws IOException {
        String page = HEAD + rows("runtime", "") + rows("deployment", " Fixed at build time.");
        Path file = Jev.ROOT.resolve("docs/configuration.md");
        if (System.getProperty("jev.rewrite") != null) {
            Files.writeString(file, page);
        }

        assertThat(file).content(StandardCharsets.UTF_8).isEqualTo(page);
    }

    private static String rows(String module, String note) throws IOException {
        Path folder = Jev.ROOT.resolve("quarkus-extension/" + module + "/target/quarkus-config-doc");
        JsonNode javadoc = new YAMLMapper()
                .readTree(folder.resolve("quarkus-config-javadoc.yaml").toFile())
                .path("elements");
        return new YAMLMapper()
                .readTree(folder.resolve("quarkus-config-model.yaml").toFile()).findParents("typeDescription").stream()
                        .map(property -> "| `%s` | %s | %s | %s.%s |\n"
                                .formatted(
                                        property.at("/path/property").asText().replace("quarkus.cua.", ""),
                                        values(property),
                                        property.path("defaultValue").asText(""),
                                        javadoc.path(property.path("sourceType").asText() + "."
                                                        + property.path("sourceElementName")
                                                                .asText())
                                                .path("description")
                                                .asText()
                                                .replaceAll("\\{@code (.*?)}", "`$1`")
                                                .replaceAll("\\s+", " ")
                                                .replaceAll("\\.$", ""),
                                        note))
                        .collect(Collectors.joining());
    }

    private static String values(JsonNode property) {
        List<String> choices = property.findValuesAsText("configValue");
        return (property.path("list").asBoolean() ? "list of " : "")
                + (choices.isEmpty()
                        ? property.path("typeDescription").asText().toLowerCase(Locale.ROOT)
                        : String.join(", ", choices));
    }
}
