package io.github.jevcua.browser.internal;

import static io.github.jevcua.browser.internal.OnAPage.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.browser.internal.cdp.ChromeInstallation;
import io.github.jevcua.browser.internal.page.Uploads;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.internal.backend.SignIns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A browser that does not start or dies, and files that are easily confused. */
@EnabledOnOs(OS.LINUX)
@Tag("desktop")
class FailureTest {
    @TempDir
    Path folder;

    @Test
    @Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void should_notice_a_browser_that_dies_in_the_middle_of_a_command() throws Exception {
        Path chrome = new ChromeInstallation(BrowserOptions.defaults(), System.getenv())
                .executable()
                .orElseThrow();
        Path pid = folder.resolve("pid");
        try (Site site = new Site("127.0.0.1");
                PageBackend backend = runBy("echo $$ > '%s'; exec '%s' \"$@\"".formatted(pid, chrome))) {
            backend.launch(backend.resolve(site.page("<p>Here</p>"), soon()), soon());
            String id = Files.readString(pid).strip();
            new ProcessBuilder("sh", "-c", "kill -STOP " + id).start().waitFor();
            CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS)
                    .execute(ProcessHandle.of(Long.parseLong(id)).orElseThrow()::destroyForcibly);

            assertThat(backend.windows(soon())).isEmpty();
        }
    }

    @Test
    void should_pass_on_why_the_browser_did_not_start() throws IOException {
        try (PageBackend backend = runBy("echo 'libnss3.so is missing' >&2; sleep 0.2; exit 127")) {
            assertThatThrownBy(() -> backend.launch(backend.resolve("http://127.0.0.1/", soon()), soon()))
                    .hasMessageContaining("libnss3.so is missing");
        }
    }

    @Test
    void should_upload_the_file_that_is_named_exactly() throws IOException {
        Path upper = Files.createFile(folder.resolve("Plan.txt"));
        Path lower = Files.createFile(folder.resolve("plan.txt"));
        Uploads uploads = new Uploads(List.of(folder));

        assertThat(uploads.named("plan.txt")).isEqualTo(lower);
        assertThat(uploads.named("Plan.txt")).isEqualTo(upper);
    }

    private PageBackend runBy(String script) throws IOException {
        Path program = Files.writeString(folder.resolve("browser"), "#!/bin/sh\n" + script + "\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        return new ChromeProvider()
                .open(Site.offline().executable(program).build(), origin -> true, SignIns.NONE, System.getenv());
    }
}
