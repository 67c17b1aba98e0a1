package io.github.jevcua.app.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.AccessList;
import io.github.jevcua.runtime.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class UserFilesTest {
    @TempDir
    Path config;

    private final List<String> warnings = new ArrayList<>();

    private UserFiles with(String file, String text, Map<String, String> environment) throws IOException {
        Files.writeString(Files.createDirectories(config.resolve("jev")).resolve(file), text);
        Map<String, String> all = new HashMap<>(environment);
        all.put("XDG_CONFIG_HOME", config.toString());
        return new UserFiles(all);
    }

    @Test
    void should_read_keys_as_people_write_them_and_let_the_environment_win() throws IOException {
        UserFiles files = with(
                "env",
                "\ufeff# keys\r\nexport A = \"a #1\" # mine\r\n\r\nb='b'\r\nC=c\\d=e  \r\nD=file\r\n",
                Map.of("D", "own", "C", ""));

        assertThat(files.variables(warnings::add))
                .containsAllEntriesOf(Map.of("A", "a #1", "B", "b", "C", "c\\d=e", "D", "own"));
    }

    @Test
    void should_name_a_wrong_line_and_not_what_it_holds() throws IOException {
        UserFiles files = with("env", "A=1\nsk-planted\n", Map.of());

        assertThatThrownBy(() -> files.variables(warnings::add))
                .hasMessageContaining("Line 2")
                .hasMessageNotContaining("planted");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void should_warn_only_while_others_can_read_the_keys() throws IOException {
        UserFiles files = with("env", "A=1", Map.of());
        for (String permissions : List.of("rw-r--r--", "rw-------")) {
            Files.setPosixFilePermissions(config.resolve("jev/env"), PosixFilePermissions.fromString(permissions));
            files.variables(warnings::add);
        }

        assertThat(warnings).singleElement().asString().contains("chmod 600");
    }

    @Test
    void should_put_the_environment_above_the_config_file() throws IOException {
        UserFiles files = with(
                "config.properties",
                "quarkus.cua.access = all \r\nquarkus.cua.allowed-apps=Notes\r\n",
                Map.of("QUARKUS_CUA_ALLOWED_APPS", "Mail"));

        assertThat(files.properties())
                .containsEntry("quarkus.cua.access", "all")
                .doesNotContainKey("quarkus.cua.allowed-apps");
    }

    @Test
    void should_put_a_saved_choice_above_the_configured_one_and_that_above_the_modes_default() throws IOException {
        Path file = config.resolve("jev/access.json");
        AccessStore unset = new AccessStore(file, null, List.of());
        AccessStore configured = new AccessStore(file, Access.ALL, List.of("Notes"));
        assertThat(List.of(
                        unset.in(Mode.SUBTASK).access(), unset.in(Mode.NATIVE).access()))
                .containsExactly(Access.ALLOWLIST, Access.ALL);
        assertThat(configured.in(Mode.SUBTASK)).isEqualTo(new AccessList(Access.ALL, List.of("Notes")));

        unset.list(List.of());
        assertThat(unset.in(Mode.NATIVE).access()).isEqualTo(Access.ALLOWLIST);
        unset.choose(Access.ALLOWLIST);
        assertThat(configured.in(Mode.NATIVE)).isEqualTo(new AccessList(Access.ALLOWLIST, List.of()));
    }

    @Test
    void should_open_a_saved_list_of_format_1_and_allow_nothing_on_a_broken_one() throws IOException {
        Path file = Files.writeString(
                config.resolve("access.json"), "{\"version\":1,\"access\":\"ALLOWLIST\",\"apps\":[\"Calculator\"]}\n");
        AccessStore choice = new AccessStore(file, Access.ALL, List.of());
        assertThat(choice.in(Mode.NATIVE)).isEqualTo(new AccessList(Access.ALLOWLIST, List.of("Calculator")));

        Files.writeString(file, "{\"version\":1,\"acc");
        assertThatThrownBy(() -> choice.in(Mode.NATIVE)).hasMessageContaining("jev access reset");
    }
}
