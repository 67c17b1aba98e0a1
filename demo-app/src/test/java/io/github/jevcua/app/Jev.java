package io.github.jevcua.app;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** Runs the packaged command in a process of its own, with none of this machine's keys or desktop. */
final class Jev {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final List<String> JAVA = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-jar",
            ROOT.resolve("demo-app/target/quarkus-app/quarkus-run.jar").toString());

    record Ended(int status, String out, String err) {
        JsonNode json() throws IOException {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
        }
    }

    private Jev() {}

    static List<String> command(String... arguments) {
        return Stream.concat(JAVA.stream(), Stream.of(arguments)).toList();
    }

    static Ended run(Map<String, String> environment, String... arguments) throws Exception {
        return run(builder(environment, arguments));
    }

    static ProcessBuilder builder(Map<String, String> environment, String... arguments) throws IOException {
        ProcessBuilder process = new ProcessBuilder(command(arguments));
        process.environment()
                .keySet()
                .removeIf(name -> !Set.of("PATH", "SYSTEMROOT", "TEMP", "TMP").contains(name.toUpperCase(Locale.ROOT)));
        process.environment().put("LC_ALL", "C.UTF-8");
        String home = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "home")
                .toString();
        List.of("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
                .forEach(name -> process.environment().put(name, home));
        process.environment().putAll(environment);
        return process;
    }

    /** Two tests may fetch one jar at once. Without resuming, their downloads do not share a file. */
    static ProcessBuilder maven(String... arguments) {
        ProcessBuilder maven = new ProcessBuilder(
                OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn", "-B", "-Daether.connector.resumeDownloads=false");
        maven.command().addAll(List.of(arguments));
        maven.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (given, quick) -> given + " " + quick);
        return maven;
    }

    static Ended run(ProcessBuilder builder) throws Exception {
        Path out = Files.createTempFile(Path.of("target"), "out", ".txt");
        Path err = Files.createTempFile(Path.of("target"), "err", ".txt");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        process.getOutputStream().close();
        if (!process.waitFor(5, TimeUnit.MINUTES)) {
            process.destroy();
            throw new AssertionError("It did not end: " + Files.readString(out) + Files.readString(err));
        }
        return new Ended(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
