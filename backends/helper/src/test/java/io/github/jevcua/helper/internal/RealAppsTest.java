package io.github.jevcua.helper.internal;

import static io.github.jevcua.helper.internal.HelperTest.eventually;
import static io.github.jevcua.helper.internal.HelperTest.soon;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.jna.Native;
import io.github.jevcua.atspi.AtspiProvider;
import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Fixture;
import io.github.jevcua.conformance.Report;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.Isolation;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(240)
@Tag("desktop")
class RealAppsTest {
    private static final Path FORM =
            Path.of("../atspi/src/test/resources/fixtures/gtk_form.py").toAbsolutePath();

    private final Sandbox sandbox = Sandbox.start();
    private final Path state = sandbox.home().resolve("state");
    private final List<String> form = List.of("/usr/bin/python3", "-B", FORM.toString(), "3.0", state.toString());
    private final BackendProvider provider = new HelperLayer().around(new AtspiProvider());

    @AfterEach
    void end() {
        sandbox.close();
    }

    @Test
    void should_pass_the_conformance_checks() {
        try (DesktopBackend backend = provider.open(sandbox.environment())) {
            String command = form.stream().map("'%s'"::formatted).collect(Collectors.joining(" "));
            Report report = Conformance.run(
                    backend,
                    Fixture.builder(command, this::state).windowOperations().build());
            assertThat(report.failures()).isEmpty();
            assertThat(report.results()).hasSizeGreaterThan(25);
        }
    }

    @Test
    void should_give_a_result_for_a_frozen_app_and_a_killed_helper_and_then_go_on() throws Exception {
        Process app = sandbox.start(form);
        try (DesktopBackend direct = new AtspiProvider().open(sandbox.environment())) {
            eventually(() -> !direct.windows(soon()).isEmpty());
        }
        AtomicReference<Runnable> fault = new AtomicReference<>(() -> {});
        try (JevRuntime jev = JevRuntime.builder()
                .environment(Map.of())
                .desktop(sandbox.environment())
                .isolation(Isolation.HELPER)
                .decider("local")
                .access(Access.ALL)
                .timeout(Duration.ofSeconds(15))
                .listener(event -> {
                    if (event instanceof RunEvent.Decided) {
                        fault.getAndSet(() -> {}).run();
                    }
                })
                .build()) {
            fault.set(() -> signal("-STOP", app.pid()));
            assertThat(jev.execute(enter("frozen")).status()).isNotEqualTo(Status.SUBTASK_COMPLETE);
            signal("-CONT", app.pid());
            expectEntered(jev, "thawed");

            ProcessHandle helper = helperOf(ProcessHandle.current());
            fault.set(() -> {
                helper.destroyForcibly();
                helper.onExit().join();
            });
            SubtaskResult result = jev.execute(enter("killed"));
            assertThat(result.status()).isNotEqualTo(Status.SUBTASK_COMPLETE);
            assertThat(result.reason()).contains("helper process");
            assertThat(state()).containsEntry("name", "thawed");
            expectEntered(jev, "again");
        }
    }

    @Test
    void should_run_from_a_fat_jar_and_die_with_its_host_but_leave_the_app(@TempDir Path directory) throws Exception {
        Path jar = fatJar(directory.resolve("all in one.jar"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process host = sandbox.start(List.of(java, "-XX:TieredStopAtLevel=1", "-jar", jar.toString(), "galculator"));
        long app = Long.parseLong(host.inputReader(StandardCharsets.UTF_8).readLine());
        ProcessHandle helper = helperOf(host.toHandle());

        signal("-KILL", host.pid());

        // A zombie has no command.
        eventually(() -> helper.info().command().isEmpty());
        try (DesktopBackend backend = provider.open(sandbox.environment())) {
            assertThat(backend.windows(soon())).extracting(WindowRef::pid).contains(app);
        }
    }

    private void expectEntered(JevRuntime jev, String name) {
        SubtaskResult result = jev.execute(enter(name));
        assertThat(result.status()).as(result.toString()).isEqualTo(Status.SUBTASK_COMPLETE);
        eventually(() -> name.equals(state().get("name")));
    }

    private static Subtask enter(String name) {
        return Subtask.builder()
                .app(AppSpec.builder().window("Conformance form").build())
                .goal("Enter the name")
                .input("name", name)
                .verify("The Name field holds \"" + name + "\"")
                .build();
    }

    private static ProcessHandle helperOf(ProcessHandle host) {
        return host.children()
                .filter(child -> child.info().command().orElse("").endsWith("/bin/java"))
                .findFirst()
                .orElseThrow();
    }

    private void signal(String signal, long pid) {
        assertThat(sandbox.start(List.of("kill", signal, String.valueOf(pid)))
                        .onExit()
                        .join()
                        .exitValue())
                .isZero();
    }

    private Map<String, String> state() {
        try {
            return (Files.exists(state) ? Files.readAllLines(state) : List.<String>of())
                    .stream()
                            .map(line -> line.split("=", 2))
                            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1].replace("\\n", "\n")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path fatJar(Path jar) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put(
                "META-INF/MANIFEST.MF",
                ("Main-Class: " + Host.class.getName() + "\n").getBytes(StandardCharsets.UTF_8));
        for (Class<?> type : List.of(
                Host.class,
                HelperLayer.class,
                AtspiProvider.class,
                Deadline.class,
                Native.class,
                ObjectMapper.class,
                JsonProcessingException.class,
                JsonValue.class)) {
            Path source = ClassPath.fileAt(
                    type.getProtectionDomain().getCodeSource().getLocation().toString());
            try (FileSystem zip = Files.isDirectory(source) ? null : FileSystems.newFileSystem(source)) {
                Path root = zip == null ? source : zip.getPath("/");
                try (Stream<Path> files = Files.walk(root)) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        entries.putIfAbsent(root.relativize(file).toString(), Files.readAllBytes(file));
                    }
                }
            }
        }
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.setLevel(0);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return jar;
    }
}
