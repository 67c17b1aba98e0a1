package io.github.jevcua.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(120)
@Tag("desktop")
class SandboxTest {
    @Test
    void should_run_two_desktops_that_cannot_reach_each_other() throws Exception {
        try (Sandbox one = Sandbox.start();
                Sandbox two = Sandbox.builder().screen(640, 480).start()) {
            assertThat(output(one, "xdotool", "getdisplaygeometry")).isEqualTo("1280 800");
            assertThat(output(two, "xdotool", "getdisplaygeometry")).isEqualTo("640 480");

            String otherDisplay = "DISPLAY=" + two.environment().get("DISPLAY");
            assertThat(one.start(List.of("env", otherDisplay, "xdotool", "getdisplaygeometry"))
                            .waitFor())
                    .isNotZero();
        }
    }

    @Test
    void should_pass_on_only_its_own_variables() throws Exception {
        try (Sandbox sandbox = Sandbox.builder().environment("GREETING", "a b").start()) {
            assertThat(output(sandbox, "env").lines())
                    .contains("GREETING=a b", "HOME=" + sandbox.home())
                    .hasSize(sandbox.environment().size());
            assertThat(SandboxFiles.inherited().keySet()).isSubsetOf("PATH", "USER", "LOGNAME", "TZ");
        }
    }

    @Test
    void should_end_a_daemon_started_elsewhere_with_its_environment_and_delete_its_files() throws Exception {
        Path home;
        long daemon;
        try (Sandbox sandbox = Sandbox.start()) {
            home = sandbox.home();
            ProcessBuilder launcher = new ProcessBuilder("sh", "-c", "setsid sleep 600 >/dev/null & echo $!");
            launcher.environment().putAll(sandbox.environment());
            daemon = Long.parseLong(launcher.start().inputReader(UTF_8).readLine());
            assertThat(isRunning(daemon)).isTrue();
        }
        assertThat(isRunning(daemon)).isFalse();
        assertThat(home.getParent()).doesNotExist();
    }

    @Test
    void should_take_its_apps_down_when_the_jvm_is_killed(@TempDir Path temp) throws Exception {
        String java = ProcessHandle.current().info().command().orElseThrow();
        String classPath = System.getProperty("java.class.path");
        Process jvm =
                new ProcessBuilder(java, "-Djava.io.tmpdir=" + temp, "-cp", classPath, Owner.class.getName()).start();
        assertThat(jvm.inputReader(UTF_8).readLine()).isEqualTo("started");
        List<ProcessHandle> servers = jvm.children().toList();

        jvm.toHandle().destroyForcibly();

        assertThat(servers).hasSizeGreaterThanOrEqualTo(3);
        await().atMost(60, TimeUnit.SECONDS).until(() -> servers.stream().noneMatch(server -> isRunning(server.pid())));
    }

    @Test
    void should_save_the_screen_in_its_true_colours(@TempDir Path temp) throws Exception {
        try (Sandbox sandbox = Sandbox.builder().screen(333, 222).start()) {
            output(sandbox, "xsetroot", "-solid", "#204080");
            sandbox.screenshot(temp.resolve("screen.png"));
        }
        BufferedImage image = ImageIO.read(temp.resolve("screen.png").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(333, 222);
        assertThat(image.getRGB(332, 221)).isEqualTo(0xff204080);
    }

    @Test
    void should_name_the_packages_to_install(@TempDir Path empty) {
        assertThatThrownBy(() ->
                        Sandbox.builder().environment("PATH", empty.toString()).start())
                .isInstanceOf(SandboxException.class)
                .hasMessageEndingWith("sudo apt-get install dbus openbox xvfb");
    }

    @Test
    void should_refuse_a_screen_out_of_range() {
        assertThatThrownBy(() -> Sandbox.builder().screen(0, 800)).hasMessageContaining("200 to 8192");
    }

    private static String output(Sandbox sandbox, String... command) throws Exception {
        Process process = sandbox.start(List.of(command));
        String text = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isZero();
        return text.strip();
    }

    private static boolean isRunning(long pid) {
        try {
            return !Files.readString(Path.of("/proc/" + pid + "/status")).contains("State:\tZ");
        } catch (IOException e) {
            return false;
        }
    }

    static final class Owner {
        public static void main(String[] args) throws IOException {
            try (Sandbox unused = Sandbox.start()) {
                System.out.println("started");
                System.in.readAllBytes();
            }
        }
    }
}
