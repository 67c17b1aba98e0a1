package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Builds Quarkus applications outside the checkout, and has them drive a real calculator. */
@EnabledOnOs(OS.LINUX)
@EnabledIfSystemProperty(
        named = "jev.installed",
        matches = "true",
        disabledReason = "It needs the installed jars: run bin/test.")
class OutsideQuarkusAppIT extends OnASandbox {
    private static final String SUBTASK =
            "{'goal':'Press 6, +, 7 and =','verification':['The display shows 13'],'read':{'sum':'the display'}}";
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>example</groupId><artifactId>example</artifactId><version>1</version>
              <properties><maven.compiler.release>17</maven.compiler.release></properties>
              <dependencyManagement><dependencies>
                <dependency><groupId>io.quarkus</groupId><artifactId>quarkus-bom</artifactId><version>3.33.2</version><type>pom</type><scope>import</scope></dependency>
                %s
              </dependencies></dependencyManagement>
              <dependencies>%s</dependencies>
            </project>
            """;
    private static final String MAIN = """
            package example;

            @io.quarkus.runtime.annotations.QuarkusMain
            public class Main implements io.quarkus.runtime.QuarkusApplication {
                @jakarta.inject.Inject %s bean;

                @jakarta.enterprise.context.control.ActivateRequestContext
                public int run(String... arguments) throws Exception {
                    System.out.println("native library at start: " + java.nio.file.Files.readString(java.nio.file.Path.of("/proc/self/maps")).matches("(?s).*(jna|libxcb).*"));
                    System.out.println(%s);
                    return 0;
                }
            }
            """;

    @TempDir
    Path project;

    @Test
    void should_drive_an_app_through_thirty_rounds_as_the_manual_sets_it_up() throws Exception {
        write(
                "pom.xml",
                POM.formatted(
                        "<dependency><groupId>io.quarkiverse.langchain4j</groupId><artifactId>quarkus-langchain4j-bom</artifactId><version>1.10.0</version><type>pom</type><scope>import</scope></dependency>",
                        Docs.block("docs/quarkus.md", "xml")
                                + "<dependency><groupId>io.quarkiverse.langchain4j</groupId><artifactId>quarkus-langchain4j-openai</artifactId></dependency>"));
        write("src/main/resources/application.properties", Docs.block("docs/quarkus.md", "properties"));
        write("src/main/java/example/Assistant.java", "package example;\n" + Docs.block("docs/quarkus.md", "java"));
        write("src/main/java/example/Main.java", MAIN.formatted("Assistant", "bean.chat(\"Add 6 and 7\")"));
        try (MockPlanner model = new MockPlanner()) {
            model.calls("executeSubtask", SUBTASK.replace('\'', '"'));
            for (int round = 1; round < 30; round++) {
                model.calls("listApps", "{}");
            }
            model.says("It is 13.");

            String out = buildAndRun(
                    Map.of("OPENAI_API_KEY", "sk-test", "QUARKUS_LANGCHAIN4J_OPENAI_BASE_URL", model.server.baseUrl()));

            assertThat(out).contains("It is 13.", "native library at start: false");
            assertThat(model.server.requests().get(30).body().toString())
                    .contains(
                            "Add 6 and 7",
                            "\"reasoning_effort\":\"none\"",
                            "SUBTASK_COMPLETE",
                            "\\\"sum\\\":\\\"13\\\"");
        }
    }

    @Test
    void should_work_without_quarkus_langchain4j() throws Exception {
        write("pom.xml", POM.formatted("", Docs.block("docs/quarkus.md", "xml")));
        write(
                "src/main/java/example/Main.java",
                MAIN.formatted(
                        "io.github.jevcua.runtime.JevRuntime",
                        "bean.execute(io.github.jevcua.core.Subtask.fromJson(\"" + SUBTASK + "\")).toJson()"));

        assertThat(buildAndRun(Map.of("QUARKUS_CUA_ALLOWED_APPS", "Calculator")))
                .contains("SUBTASK_COMPLETE", "\"sum\":\"13\"");
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(project.resolve(file).getParent());
        Files.writeString(project.resolve(file), text);
    }

    private String buildAndRun(Map<String, String> variables) throws Exception {
        ProcessBuilder maven = Jev.maven(
                "-q",
                "-Dquarkus.analytics.disabled=true",
                "org.apache.maven.plugins:maven-resources-plugin:3.3.1:resources",
                "org.apache.maven.plugins:maven-compiler-plugin:3.16.0:compile",
                "org.apache.maven.plugins:maven-jar-plugin:3.5.1:jar",
                "io.quarkus:quarkus-maven-plugin:3.33.2:build");
        Jev.Ended built = Jev.run(maven.directory(project.toFile()));
        assertThat(built.status()).as(built.out()).isZero();
        Jev.Ended ran = Jev.run(Jev.builder(desktopWith(variables))
                .command(Jev.command().get(0), "-jar", "target/quarkus-app/quarkus-run.jar")
                .directory(project.toFile()));
        assertThat(ran.status()).as(ran.out() + ran.err()).isZero();
        return ran.out();
    }
}
