package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.internal.backend.SignIns;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Tests that drive the back end itself, in one browser that they all share. */
@ExtendWith(OnAPage.Shared.class)
@Tag("desktop")
abstract class OnAPage {
    static Site site;
    /** Allowed too, and in another process. */
    static Site partner;

    static Site stranger;
    static final Set<String> allowed = ConcurrentHashMap.newKeySet();
    static Path files;
    static PageBackend backend;
    WindowRef window;

    static final class Shared implements BeforeAllCallback, AutoCloseable {
        @Override
        public void beforeAll(ExtensionContext context) {
            context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(Shared.class, key -> start());
        }

        private Shared start() {
            site = new Site("127.0.0.1");
            partner = new Site("localhost");
            stranger = new Site("localhost");
            try {
                files = Files.createTempDirectory(Path.of("target"), "files").toAbsolutePath();
                Files.writeString(Files.createDirectory(files.resolve("up")).resolve("cv.txt"), "my life");
                Files.writeString(files.resolve("private.txt"), "not for pages");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            BrowserOptions options = Site.offline()
                    .userAgent("Tester/1")
                    .allowUploads(files.resolve("up"))
                    .downloadFolder(files.resolve("down"))
                    .build();
            allowed.addAll(List.of(site.origin(), partner.origin()));
            backend = new ChromeProvider().open(options, allowed::contains, SignIns.NONE, System.getenv());
            return this;
        }

        @Override
        public void close() {
            backend.close();
            Stream.of(site, partner, stranger).forEach(Site::close);
        }
    }

    @AfterEach
    void closeTheTab() {
        while (window != null
                && backend.windows(soon()).stream().anyMatch(open -> open.id().equals(window.id()))) {
            backend.arrange(window, new Arrangement.Close(), soon());
        }
        Stream.of(site, partner, stranger).forEach(each -> each.told.clear());
    }

    static Deadline soon() {
        return Deadline.after(Duration.ofSeconds(60));
    }

    Snapshot open(String html) {
        window = backend.launch(backend.resolve(site.page(html), soon()), soon());
        return look();
    }

    Snapshot look() {
        return backend.observe(window, soon());
    }

    List<String> labels() {
        return look().elements().stream().map(Element::label).toList();
    }

    /** Waits for the first element with this label, such as {@code button "Save"}. */
    Element the(String label) {
        Deadline deadline = Deadline.after(Duration.ofSeconds(15));
        while (true) {
            Snapshot now = look();
            Optional<Element> found = now.elements().stream()
                    .filter(element -> element.label().equals(label))
                    .findFirst();
            if (found.isPresent()) {
                return found.get();
            }
            assertThat(deadline.expired()).as("no %s in %s", label, labels()).isFalse();
            backend.awaitChange(window, now.revision(), deadline);
        }
    }

    Outcome perform(Command command) {
        return backend.perform(window, command, soon());
    }

    void succeed(Command command) {
        Outcome outcome = perform(command);
        assertThat(outcome.effect()).as(outcome.detail()).isEqualTo(Effect.CONFIRMED);
    }

    void click(String label) {
        succeed(new Command.Click(the(label)));
    }

    void type(String label, String text) {
        succeed(new Command.Type(the(label), text, false));
    }

    static void assertTold(Site server, String... what) {
        eventually(() -> assertThat(server.told).containsExactlyInAnyOrder(what));
    }

    static void eventually(Runnable assertion) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(20))
                .untilAsserted(assertion::run);
    }

    /** A page's script that runs {@code change} when the latch opens. An image is nothing that loading waits for. */
    static String when(CountDownLatch latch, String change) {
        return "<script>onload = () => setTimeout(() => Object.assign(new Image(), {src: '%s', onerror: () => { %s; tell('changed') }}))</script>"
                .formatted(site.heldBy(latch), change);
    }
}
