package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.BackendLayer;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.runtime.internal.safety.Deed;
import io.github.jevcua.testkit.FakeDesktop;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackendChoiceTest extends OnAFakeDesktop {
    private static final List<String> WRAPPED = new CopyOnWriteArrayList<>();

    /** Found by name through this module's test resources. */
    public static final class Mainframe implements BackendProvider {
        @Override
        public String name() {
            return "mainframe";
        }

        @Override
        public List<Diagnosis> diagnose(Map<String, String> environment) {
            return List.of(Diagnosis.fine("mainframe", "answers"));
        }

        @Override
        public DesktopBackend open(Map<String, String> environment) {
            FakeDesktop screens = new FakeDesktop();
            screens.install("Ledger", window -> window.button("Show").onClick(() -> window.label("Balanced")));
            return screens;
        }
    }

    public static final class Audit implements BackendLayer {
        @Override
        public String name() {
            return "audit";
        }

        @Override
        public BackendProvider around(BackendProvider inner) {
            WRAPPED.add(inner.name());
            return inner;
        }
    }

    private JevRuntime.Builder builder(Path runtimeFolder) {
        return JevRuntime.builder()
                .policy(policy)
                .allowApps("Notes", "Ledger")
                .desktop(Map.of("XDG_RUNTIME_DIR", runtimeFolder.toString()));
    }

    @Test
    void should_drive_each_window_by_the_back_end_that_lists_it_though_their_ids_are_alike(@TempDir Path folder) {
        window.button("Show").onClick(() -> window.label("Noted"));
        policy.click("Show").complete("Balanced");
        WRAPPED.clear();

        try (JevRuntime jev = builder(folder)
                .backend(desktop)
                .addBackend("Mainframe")
                .layer("AUDIT")
                .build()) {
            SubtaskResult result = jev.execute(subtask("\"Balanced\" is shown")
                    .app(AppSpec.named("Ledger"))
                    .build());

            assertThat(result.complete()).as(result.reason()).isTrue();
            assertThat(desktop.performed()).isEmpty();
            assertThat(jev.apps())
                    .containsExactly(
                            new AvailableApp("Notes", List.of("Untitled")),
                            new AvailableApp("Ledger", List.of("Ledger")));
            assertThat(jev.diagnose()).extracting(Diagnosis::subject).contains("back end", "mainframe");
        }
        assertThat(WRAPPED).containsExactly("supplied", "mainframe");
    }

    @Test
    void should_name_what_there_is_when_a_name_is_unknown() {
        assertThatThrownBy(() -> host.backend("vnc")).hasMessageContainingAll("\"vnc\"", "[mainframe]");
        assertThatThrownBy(() -> host.layer("cache")).hasMessageContainingAll("\"cache\"", "[audit]");
    }

    @Test
    void should_lock_the_desktop_for_a_supplied_back_end_and_leave_it_open(@TempDir Path folder) throws IOException {
        List<String> calls = new ArrayList<>();
        DesktopBackend real = (DesktopBackend) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {DesktopBackend.class}, (proxy, method, arguments) -> {
                    calls.add(method.getName());
                    return method.getName().equals("isInMemory") ? false : method.invoke(desktop, arguments);
                });
        Path lock = Files.createDirectory(folder.resolve("jev")).resolve("desktop.lock");

        try (FileChannel otherProgram = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                JevRuntime jev = builder(folder)
                        .asDefaults()
                        .accessFrom(() -> new AccessList(Access.ALLOWLIST, List.of("Notes")))
                        .backend(real)
                        .build()) {
            assertThat(jev.apps()).isNotEmpty();
            assertThat(otherProgram.tryLock()).isNotNull();
            assertThat(jev.execute(subtask("done").build()).reasonCode()).isEqualTo(ReasonCode.DESKTOP_BUSY);
            assertThat(jev.diagnose().get(0).finding()).contains("runs in this process");
        }
        assertThat(calls).contains("windows").doesNotContain("close");
    }

    @Test
    void should_refuse_settings_that_conflict_unless_the_earlier_one_is_a_default() {
        AccessList all = new AccessList(Access.ALL, List.of());

        assertThatThrownBy(() -> host.decider("local")).hasMessageContainingAll("policy", "decider");
        assertThatThrownBy(() -> host.accessFrom(() -> all)).hasMessageContainingAll("allowApps", "accessFrom");
        assertThatThrownBy(() -> JevRuntime.builder().accessFrom(() -> all).access(Access.ALLOWLIST))
                .hasMessageContainingAll("access", "accessFrom");
        assertThatThrownBy(() -> host.isolation(Isolation.HELPER).build()).hasMessageContaining("BackendProvider");
        try (JevRuntime jev = host.isolation(Isolation.AUTO)
                .asDefaults()
                .accessFrom(() -> new AccessList(Access.ALLOWLIST, List.of("Mail")))
                .build()) {
            assertThat(jev.apps()).extracting(AvailableApp::name).containsExactly("Mail");
        }
    }

    @Test
    void should_have_a_deed_for_each_activity() {
        assertThat(Arrays.toString(Deed.Kind.values())).isEqualTo(Arrays.toString(Activity.values()));
    }
}
