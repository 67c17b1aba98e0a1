package io.github.jevcua.swing;

import static io.github.jevcua.core.Instruction.check;
import static io.github.jevcua.core.Instruction.click;
import static io.github.jevcua.core.Instruction.doubleClick;
import static io.github.jevcua.core.Instruction.insert;
import static io.github.jevcua.core.Instruction.menu;
import static io.github.jevcua.core.Instruction.press;
import static io.github.jevcua.core.Instruction.set;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.internal.backend.CommandLine;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.sandbox.Sandbox;
import io.github.jevcua.swingagent.internal.AgentAddress;
import io.github.jevcua.swingagent.internal.Wire;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Whole jobs in Swing apps, as typed steps, judged by the apps' own state. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
@Tag("desktop")
class SwingJobsTest {
    private static final String JDK = System.getProperty("java.home");

    private final Sandbox sandbox = Sandbox.start();
    private final Path state = sandbox.home().resolve("state");
    private final String ledger = TestApps.command(JDK, LedgerApp.class);
    private JevRuntime jev;
    private Session session;

    @AfterEach
    void stop() {
        jev.close();
        sandbox.close();
    }

    private void open(boolean attach, String... apps) {
        jev = JevRuntime.builder()
                .environment(Map.of())
                .desktop(sandbox.environment())
                .decider("local")
                .allowLaunchArguments(true)
                .attachToJavaApps(attach)
                .allowApps(apps)
                .build();
        session = jev.open(SessionOptions.defaults());
    }

    private SubtaskResult attempt(AppSpec app, String criterion, Instruction... steps) {
        return session.run(Subtask.builder()
                .app(app)
                .goal("Do the job")
                .verify(criterion)
                .steps(List.of(steps))
                .build());
    }

    private void run(AppSpec app, String criterion, Instruction... steps) {
        SubtaskResult result = attempt(app, criterion, steps);
        assertThat(result.complete())
                .as("%s%n%s", result.reason(), result.outline())
                .isTrue();
    }

    @Test
    void should_work_a_table_a_tree_a_menu_and_a_file_chooser() throws IOException {
        Path file = Files.createFile(
                Files.createDirectory(sandbox.home().resolve("Größe")).resolve("rates.csv"));
        open(false, ledger);

        run(
                AppSpec.launching(ledger),
                "The title contains \"rates.csv\"",
                set("Owner", "Zoë"),
                click("Recalculate"),
                set("Amount", "250").in("Invoice 3"),
                check("Invoice 4"),
                doubleClick("sports"),
                click("hockey"),
                menu("File > Import"),
                doubleClick("Größe"),
                click("rates.csv"),
                click("Open"));

        assertThat(StateFile.read(state))
                .containsEntry("owner", "Zoë")
                .containsEntry("recalculated", "1")
                .containsEntry("Invoice 3 Amount", "250")
                .containsEntry("Invoice 4 Paid", "true")
                .containsEntry("place", "hockey")
                .containsEntry("file", file.toString());

        assertThat(attempt(null, "\"lots\" is shown", set("Amount", "lots").in("Invoice 5"))
                        .complete())
                .isFalse();
        assertThat(StateFile.read(state)).doesNotContainKey("Invoice 5 Amount");
    }

    @Test
    void should_attach_to_a_running_app_only_where_the_host_opts_in() {
        Process app = sandbox.start(CommandLine.split(ledger).orElseThrow());
        Path address = sandbox.home().resolve(".cache/jev/swing/" + app.pid() + ".agent");
        AppSpec window = AppSpec.builder().window("Ledger").build();
        open(false, LedgerApp.class.getName());
        await().atMost(Duration.ofSeconds(30)).until(() -> jev.apps().toString().contains("[Ledger]"));

        assertThat(attempt(window, "\"Ada\" is shown", set("Owner", "Ada")).complete())
                .isFalse();
        assertThat(address).doesNotExist();

        jev.close();
        open(true, "another.Main");
        assertThat(attempt(window, "\"Ada\" is shown", set("Owner", "Ada")).complete())
                .isFalse();
        assertThat(address).doesNotExist();

        jev.close();
        open(true, LedgerApp.class.getName());
        run(window, "Owner is \"Ada\"", set("Owner", "Ada"));
        assertThat(StateFile.read(state)).containsEntry("owner", "Ada");
    }

    @Test
    void should_launch_a_jar_by_its_path_and_know_it_by_that_jar() throws IOException {
        Path jar = TestApps.jar(sandbox.home().resolve("My Apps/ledger.jar"), LedgerApp.class);
        Path other = TestApps.jar(sandbox.home().resolve("ledger.jar"), LedgerApp.class);
        jev = JevRuntime.builder()
                .environment(Map.of())
                .desktop(sandbox.environment())
                .decider("local")
                .allowApps(jar.toString())
                .build();
        session = jev.open(SessionOptions.defaults());

        for (String refused : List.of("java -jar " + other, "java -Xmx1g -jar '" + jar + "'", "java")) {
            assertThat(attempt(AppSpec.launching(refused), "\"Ada\" is shown", set("Owner", "Ada"))
                            .status())
                    .as(refused)
                    .isEqualTo(Status.BLOCKED);
        }
        run(AppSpec.named(jar.toString()), "Owner is \"Ada\"", set("Owner", "Ada"));

        assertThat(StateFile.read(state)).containsEntry("owner", "Ada");
    }

    @Test
    void should_answer_no_one_who_lacks_the_password() throws IOException {
        open(false, ledger);
        session.outline(AppSpec.launching(ledger), "", 0, RunOptions.defaults());
        Path folder = sandbox.home().resolve(".cache/jev/swing");
        Path file = folder.resolve(folder.toFile().list((in, name) -> name.endsWith(".agent"))[0]);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), AgentAddress.read(file).port)) {
            Wire.sendPassword(
                    new DataOutputStream(socket.getOutputStream()),
                    UUID.randomUUID().toString());
            assertThat(socket.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void should_open_edit_and_save_a_file_in_jedit() throws IOException {
        Path file = Files.writeString(sandbox.home().resolve("notes.txt"), "first line\n");
        open(false, "jEdit");
        // The settings would else go to the real user's home.
        session.outline(
                AppSpec.launching("jedit -noserver -settings=" + sandbox.home().resolve("jedit")),
                "",
                0,
                RunOptions.defaults());
        // At its first start it also opens its help.
        AppSpec jedit = AppSpec.builder().name("jEdit").window("Untitled").build();

        run(
                jedit,
                "The title contains \"notes.txt\"",
                menu("File > Open"),
                set("File name", file.toString()),
                click("Open"));
        run(
                null,
                "The document contains \"zweite Größe\"",
                press("MOD+END"),
                insert("", "zweite Größe"),
                menu("File > Save"));

        await().untilAsserted(() -> assertThat(file).content(UTF_8).isEqualTo("first line\nzweite Größe"));
    }
}
