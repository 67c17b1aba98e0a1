package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.jevcua.app.command.JevCommand;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.backend.CommandLine;
import io.github.jevcua.planner.Plan;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds every example and link in the manual to the code. */
class ManualTest {
    /** What a snippet takes for granted. */
    private static final String AROUND_A_SNIPPET = """
            import static io.github.jevcua.testkit.RowMatcher.*;
            import dev.langchain4j.model.chat.ChatModel;
            import dev.langchain4j.service.AiServices;
            import io.github.jevcua.atspi.*;
            import io.github.jevcua.client.*;
            import io.github.jevcua.conformance.*;
            import io.github.jevcua.core.*;
            import io.github.jevcua.core.backend.*;
            import io.github.jevcua.core.host.*;
            import io.github.jevcua.core.policy.*;
            import io.github.jevcua.langchain4j.*;
            import io.github.jevcua.runtime.*;
            import io.github.jevcua.sandbox.*;
            import io.github.jevcua.testkit.*;
            import java.nio.file.Path;
            import java.time.Duration;
            import java.util.Map;

            abstract class %s {
                interface Assistant { String chat(String request); }
                String key;
                String password;
                ChatModel chatModel;
                dev.langchain4j.model.decision.DecisionModel decisionModel;
                DesktopBackend desktop;
                abstract Map<String, String> formState();
                void run() throws Exception {
            %s
                }
            }
            """;

    @BeforeAll
    static void giveTheCommandAVersion() {
        System.setProperty("quarkus.application.version", "test");
    }

    @Test
    void should_compile_every_java_example(@TempDir Path folder) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String example : Docs.blocks("java")) {
            String snippet = "Snippet" + sources.size();
            String whole = found("(?m)^public \\w+ (\\w+)", example).findFirst().orElse(null);
            sources.add(Files.writeString(
                    folder.resolve((whole == null ? snippet : whole) + ".java"),
                    whole == null ? AROUND_A_SNIPPET.formatted(snippet, example) : example));
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter errors = new StringWriter();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            List<String> options = List.of("-proc:none", "-d", folder.toString(), "-cp", classPath());

            boolean compiled = javac.getTask(
                            errors, files, null, options, null, files.getJavaFileObjectsFromPaths(sources))
                    .call();

            assertThat(compiled).as(errors.toString()).isTrue();
        }
        assertThat(sources).isNotEmpty();
    }

    @Test
    void should_show_only_commands_and_flags_that_exist() throws IOException {
        List<String> commands = new ArrayList<>();
        for (String block : Docs.blocks("sh")) {
            found("(?m)^bin/jev (.*?)(?: +#.*)?$", block.replace("\\\n", "")).forEach(commands::add);
        }
        for (Path page : Docs.pages()) {
            found("`(?:bin/)?jev ([a-z][^`|…\\[]*)`", Files.readString(page)).forEach(commands::add);
        }

        assertThat(commands).isNotEmpty().allSatisfy(ManualTest::parse);
    }

    @Test
    void should_read_every_json_example_as_what_it_stands_for() throws IOException {
        List<String> examples = Docs.blocks("json");
        for (String example : examples) {
            JsonNode json = new ObjectMapper().readTree(example);
            assertThatCode(() -> {
                        if (json.has("goal")) {
                            Subtask.fromJson(example);
                        } else if (json.has("steps")) {
                            Plan.fromJson(example);
                        } else if (json.has("mcpServers")) {
                            List<String> arguments = new ArrayList<>();
                            json.at("/mcpServers/jev/args").forEach(argument -> arguments.add(argument.asText()));
                            parse(String.join(" ", arguments));
                        }
                    })
                    .as(example)
                    .doesNotThrowAnyException();
        }
        assertThat(examples).isNotEmpty();
    }

    @Test
    void should_link_only_to_files_and_headings_that_exist() throws IOException {
        for (Path page : Docs.pages()) {
            for (String link :
                    found("]\\((?!https?:)([^)]+)\\)", Files.readString(page)).toList()) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
                assertThat(target).as("%s in %s", link, page).exists();
                if (parts.length == 2) {
                    assertThat(found("(?m)^#+ (.*)", Files.readString(target)).map(ManualTest::anchor))
                            .as("%s in %s", link, page)
                            .contains(parts[1]);
                }
            }
        }
    }

    @Test
    void should_explain_every_reason_code_under_its_status() throws IOException {
        List<String> sections = List.of(
                Files.readString(Jev.ROOT.resolve("docs/troubleshooting.md")).split("\n## "));

        assertThat(ReasonCode.values())
                .allSatisfy(code -> assertThat(sections)
                        .anySatisfy(section ->
                                assertThat(section).contains(code.status().name(), "`" + code + "`")));
    }

    /** With the LangChain4j that the library is built on, which is newer than the one that Quarkus brings. */
    private static String classPath() throws IOException {
        String version = found("<langchain4j.version>(.*)<", Files.readString(Jev.ROOT.resolve("pom.xml")))
                .findFirst()
                .orElseThrow();
        Path core = Path.of(System.getProperty("localRepository"), "dev/langchain4j/langchain4j-core", version)
                .resolve("langchain4j-core-" + version + ".jar");
        return core + File.pathSeparator + System.getProperty("java.class.path");
    }

    /** A command that is only named may leave out its arguments, and write a placeholder for a value. */
    private static void parse(String arguments) {
        picocli.CommandLine line = new JevCommand(ManualTest::withoutBeans)
                .parser()
                .registerConverter(Integer.class, text -> 1)
                .registerConverter(int.class, text -> 1);
        try {
            line.parseArgs(CommandLine.split(arguments).orElseThrow().toArray(String[]::new));
        } catch (picocli.CommandLine.MissingParameterException onlyNamed) {
            assertThat(onlyNamed.getCommandLine().getUnmatchedArguments())
                    .as(arguments)
                    .isEmpty();
        } catch (picocli.CommandLine.ParameterException e) {
            throw new AssertionError("jev " + arguments + ": " + e.getMessage(), e);
        }
    }

    private static <T> T withoutBeans(Class<T> type) throws Exception {
        if (!type.getName().startsWith("io.github.jevcua")) {
            return picocli.CommandLine.defaultFactory().create(type);
        }
        Constructor<?> only = type.getDeclaredConstructors()[0];
        only.setAccessible(true);
        return type.cast(only.newInstance(new Object[only.getParameterCount()]));
    }

    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }

    private static Stream<String> found(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().map((MatchResult match) -> match.group(1));
    }
}
