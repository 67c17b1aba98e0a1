package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Builds the README's dependency and example into a project outside the checkout, and runs it on a real calculator. */
@EnabledOnOs(OS.LINUX)
@EnabledIfSystemProperty(
        named = "jev.installed",
        matches = "true",
        disabledReason = "It needs the installed jars: run bin/test.")
class ReadmeExampleIT {
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>example</groupId><artifactId>example</artifactId><version>1</version>
              <properties><maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target></properties>
              <dependencies>%s</dependencies>
            </project>
            """;

    /** Stands in for the chat model: one tool call, and then the tool's reply as its answer. */
    private static final String MAIN = """
            import dev.langchain4j.agent.tool.ToolExecutionRequest;
            import dev.langchain4j.data.message.*;
            import dev.langchain4j.model.chat.ChatModel;
            import dev.langchain4j.model.chat.request.ChatRequest;
            import dev.langchain4j.model.chat.response.ChatResponse;

            public class Main implements ChatModel {
                public ChatResponse doChat(ChatRequest request) {
                    AiMessage answer = request.messages().get(request.messages().size() - 1) instanceof ToolExecutionResultMessage reply
                            ? AiMessage.from(reply.text())
                            : AiMessage.from(ToolExecutionRequest.builder().id("1").name("executeSubtask").arguments(
                                    "{'goal':'Add 6 and 7','steps':[{'do':'click','target':'6'},{'do':'click','target':'+'},{'do':'click','target':'7'},{'do':'click','target':'='}],'verification':['The display shows 13'],'read':{'sum':'the display'}}").build());
                    return ChatResponse.builder().aiMessage(answer).build();
                }

                public static void main(String[] arguments) {
                    System.out.println(Example.ask(new Main()));
                }
            }
            """;

    @Test
    void should_run_with_one_dependency(@TempDir Path project) throws Exception {
        Path sources = Files.createDirectories(project.resolve("src/main/java"));
        Files.writeString(project.resolve("pom.xml"), POM.formatted(Docs.block("README.md", "xml")));
        Files.writeString(sources.resolve("Example.java"), Docs.block("README.md", "java"));
        Files.writeString(sources.resolve("Main.java"), MAIN);
        Jev.Ended built = Jev.run(Jev.maven(
                        "-q",
                        "org.apache.maven.plugins:maven-compiler-plugin:3.16.0:compile",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies")
                .directory(project.toFile()));
        assertThat(built.status()).as(built.out()).isZero();

        try (Sandbox sandbox = Sandbox.builder().onlyApps("galculator").start()) {
            ProcessBuilder java = new ProcessBuilder(
                            Jev.command().get(0), "-cp", "target/classes:target/dependency/*", "Main")
                    .directory(project.toFile());
            java.environment().clear();
            java.environment().putAll(sandbox.environment());
            Jev.Ended ran = Jev.run(java);

            assertThat(ran.out()).as(ran.err()).contains("SUBTASK_COMPLETE", "\"sum\":\"13\"");
        }
    }
}
