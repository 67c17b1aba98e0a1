package io.github.jevcua.ocr.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.backend.Png;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OcrBackendTest {
    private static final Bounds PLACE = new Bounds(100, 200, 300, 100);
    private static final WindowRef WINDOW = new WindowRef("w", 1, new AppIdentity("a", "A", Set.of()), "A", true);
    private static final Element ROOT =
            Element.builder(new ElementId("root"), Role.WINDOW).bounds(PLACE).build();

    private final Deadline deadline = Deadline.after(Duration.ofSeconds(60));
    private final List<String> calls = new ArrayList<>();

    @Test
    void should_leave_a_good_tree_alone() {
        Snapshot tree = tree(Role.BUTTON, "Save", new Bounds(110, 260, 50, 20));
        assertThat(backend(tree).observe(WINDOW, deadline)).isSameAs(tree);
        assertThat(calls).containsExactly("observe");
    }

    @Test
    void should_give_way_to_accessible_controls_drop_doubtful_phrases_and_read_a_picture_once() {
        DesktopBackend backend = backend(
                tree(Role.MENU, "File", new Bounds(100, 200, 50, 20)),
                word("File", 5, 5, 0.9),
                word("New", 10, 50, 0.9),
                word("game", 45, 50, 0.9),
                word("Don't", 150, 50, 0.2),
                word("Save", 185, 50, 0.9));
        backend.observe(WINDOW, deadline);

        assertThat(backend.observe(WINDOW, deadline).elements())
                .filteredOn(element -> element.source() == Element.Source.OCR)
                .extracting(element -> element.name() + " " + element.bounds())
                .containsExactly("New game " + new Bounds(110, 250, 65, 10));
        assertThat(calls).containsOnlyOnce("read");
    }

    @Test
    void should_forward_every_method_of_a_back_end() {
        assertThat(Stream.of(OcrBackend.class.getMethods())).noneMatch(Method::isDefault);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void should_turn_the_boxes_of_vision_the_right_way_up(@TempDir Path directory) throws IOException {
        Path osascript = Files.writeString(directory.resolve("osascript"), """
                #!/bin/sh
                [ "$1 $2 $3" = "-l JavaScript -e" ] && /bin/grep -ac PNG >/dev/null || exit 1
                echo '[{"text":"Zo\\u00eb","confidence":0.5,"x":0.1,"y":0.7,"width":0.25,"height":0.2}]'
                """);
        assertThat(osascript.toFile().setExecutable(true)).isTrue();
        BufferedImage picture = new BufferedImage(200, 100, BufferedImage.TYPE_BYTE_GRAY);

        assertThat(new AppleVision(osascript, Map.of()).read(picture, deadline))
                .containsExactly(new OcrEngine.Word("Zoë", new Bounds(20, 10, 50, 20), 0.5));
        assertThatThrownBy(() -> new AppleVision(Path.of("/bin/false"), Map.of()).read(picture, deadline))
                .hasMessageContaining("failed");
    }

    private static Snapshot tree(Role role, String name, Bounds bounds) {
        Element control = Element.builder(new ElementId("c"), role)
                .parent(ROOT.id())
                .name(name)
                .bounds(bounds)
                .actions(Operation.CLICK)
                .build();
        return Snapshot.of("A", 0, List.of(ROOT, control));
    }

    private static OcrEngine.Word word(String text, int x, int y, double confidence) {
        return new OcrEngine.Word(text, new Bounds(3 * x, 3 * y, 90, 30), confidence);
    }

    /** On a display with two pixels to the unit. */
    private DesktopBackend backend(Snapshot tree, OcrEngine.Word... words) {
        BufferedImage image = new BufferedImage(600, 200, BufferedImage.TYPE_INT_RGB);
        image.setRGB(20, 100, 0xffffff);
        DesktopBackend inner = (DesktopBackend) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {DesktopBackend.class}, (proxy, method, arguments) -> {
                    calls.add(method.getName());
                    return method.getName().equals("capture") ? new Capture(Png.of(image), PLACE) : tree;
                });
        return new OcrBackend(
                inner,
                () -> Optional.of(new OcrEngine() {
                    @Override
                    public String name() {
                        return "scripted";
                    }

                    @Override
                    public List<Word> read(BufferedImage picture, Deadline unused) {
                        calls.add("read");
                        return List.of(words);
                    }
                }));
    }
}
