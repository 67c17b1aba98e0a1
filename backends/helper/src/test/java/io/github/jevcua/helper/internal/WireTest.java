package io.github.jevcua.helper.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Hints;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WireTest {
    private static final String MARK = "0123456789ab";

    private final Random random = new Random(3);
    private final Codec codec = new Codec("");

    @Test
    void should_deliver_every_message_whatever_is_printed_between_writes() throws IOException {
        ByteArrayOutputStream pipe = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int from, int length) {
                assertThat(length).isLessThanOrEqualTo(512);
                byte[] stray = new byte[random.nextInt(900)];
                random.nextBytes(stray);
                super.write(stray, 0, stray.length);
                super.write(bytes, from, length);
            }
        };
        List<String> sent =
                IntStream.range(0, 1100).mapToObj(length -> "x".repeat(length)).toList();
        MessagePipe out = new MessagePipe(MARK, InputStream.nullInputStream(), pipe);
        for (String message : sent) {
            out.write(message.getBytes(UTF_8));
        }
        MessagePipe in = reading(pipe.toByteArray());
        for (String message : sent) {
            assertThat(in.read(stray -> {})).asString(UTF_8).isEqualTo(message);
        }
        assertThat(in.read(stray -> {})).isNull();
    }

    @Test
    void should_refuse_a_message_over_the_limit() {
        byte[] endless = (MARK + "+" + "x".repeat(490) + "\n")
                .repeat(MessagePipe.MAX_MESSAGE / 480)
                .getBytes(UTF_8);
        assertThatThrownBy(() -> reading(endless).read(stray -> {})).hasMessageContaining("over the limit");
    }

    @Test
    void should_parse_a_damaged_message_or_refuse_it_without_quoting_it() {
        Element field = Element.builder(new ElementId("e"), Role.TEXT_FIELD)
                .bounds(new Bounds(1, 2, 3, 4))
                .build();
        byte[] whole = codec.bytes(
                new HelperRequest(1, "perform", List.of(codec.tree(new Command.Type(field, "hunter2", false))), 0));
        List<String> refusals = new ArrayList<>();
        for (int round = 0; round < 5_000; round++) {
            byte[] damaged = Arrays.copyOf(whole, whole.length - (round % 10 == 0 ? random.nextInt(whole.length) : 0));
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                codec.parse(damaged, HelperRequest.class)
                        .arguments()
                        .forEach(argument -> codec.read(argument, Command.class));
            } catch (DesktopException e) {
                refusals.add(e.getMessage() + e.getCause());
            }
        }
        assertThat(refusals).hasSizeBetween(2_500, 4_999).noneMatch(refusal -> refusal.contains("hunter"));
    }

    @Test
    void should_rebuild_a_snapshot_from_a_damaged_reply_or_refuse_it_without_quoting_it() {
        Element window = Element.builder(new ElementId("1"), Role.WINDOW).build();
        Element field = Element.builder(new ElementId("2"), Role.TEXT_FIELD)
                .parent(window.id())
                .value("hunter2")
                .build();
        byte[] whole = codec.bytes(new HelperReply(
                1,
                codec.tree(SnapshotPatch.between(List.of(window), Snapshot.of("App", 1, List.of(window, field)))),
                null));
        List<String> refusals = new ArrayList<>();
        for (int round = 0; round < 5_000; round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) (' ' + random.nextInt(95));
            try {
                Snapshot snapshot = codec.snapshot(codec.parse(damaged, HelperReply.class), List.of(window));
                assertThat(snapshot.elements()).isNotEmpty();
            } catch (DesktopException e) {
                refusals.add(e.getMessage() + e.getCause());
            }
        }
        assertThat(refusals).hasSizeBetween(2_500, 4_999).noneMatch(refusal -> refusal.contains("hunter"));
    }

    @Test
    void should_carry_hints_spans_and_language() {
        Element cell = Element.builder(new ElementId("1"), Role.CELL)
                .cell(new Element.Cell(1, 2, 3, 4))
                .hints(new Hints("trash", "Ctrl+D", "https://example.org", "4/", true, true))
                .build();
        Snapshot sent = Snapshot.of("App", 1, List.of(cell)).withLanguage("de-DE");

        byte[] bytes = codec.bytes(new HelperReply(1, codec.tree(SnapshotPatch.between(List.of(), sent)), null));
        Snapshot received = codec.snapshot(codec.parse(bytes, HelperReply.class), List.of());

        assertThat(received.elements()).containsExactly(cell);
        assertThat(received.language()).isEqualTo("de-DE");
    }

    @Test
    void should_rebuild_any_snapshot_from_its_patch_and_send_nothing_of_an_unchanged_one() {
        List<Element> before = List.of();
        for (int round = 0; round < 500; round++) {
            List<Element> after = IntStream.range(0, 6)
                    .filter(i -> random.nextInt(4) > 0)
                    .mapToObj(i -> Element.builder(new ElementId("e" + i), Role.TEXT)
                            .name("n" + random.nextInt(2))
                            .build())
                    .toList();
            Snapshot snapshot = Snapshot.of("App", round, after);
            assertThat(SnapshotPatch.between(before, snapshot).applyTo(before).elements())
                    .isEqualTo(after);
            assertThat(SnapshotPatch.between(after, snapshot).middle()).isEmpty();
            before = after;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jar:file:%s!/BOOT-INF/lib/a.jar!/", "jar:nested:%s/!BOOT-INF/lib/a.jar!/"})
    void should_unpack_a_jar_inside_a_jar(String location, @TempDir Path directory) throws IOException {
        Path outer = directory.resolve("my app+1.jar");
        try (FileSystem zip = FileSystems.newFileSystem(outer, Map.of("create", "true"))) {
            Files.writeString(
                    Files.createDirectories(zip.getPath("BOOT-INF/lib")).resolve("a.jar"), "inner");
        }
        assertThat(ClassPath.fileAt(location.formatted(outer.toUri().getRawPath())))
                .hasContent("inner");
    }

    private static MessagePipe reading(byte[] bytes) {
        return new MessagePipe(MARK, new ByteArrayInputStream(bytes), OutputStream.nullOutputStream());
    }
}
