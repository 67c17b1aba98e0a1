package io.github.jevcua.helper.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.Converter;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Json;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Values to JSON and back. In a helper it also marks outgoing ids as that helper's, and refuses any other's. */
final class Codec {
    private final String prefix;
    private final ObjectMapper mapper;

    private record Window(String id, long pid, AppIdentity app, String title, boolean front) {}

    Codec(String prefix) {
        this.prefix = prefix;
        SimpleModule module = new SimpleModule();
        Stream.of(Command.class, Gesture.class, Arrangement.class)
                .forEach(type -> module.registerSubtypes(type.getPermittedSubclasses()));
        carry(
                module,
                Deadline.class,
                Long.class,
                deadline -> deadline.remaining().toNanos(),
                nanos -> Deadline.after(Duration.ofNanos(nanos)));
        carry(module, Duration.class, Long.class, Duration::toNanos, Duration::ofNanos);
        carry(module, ElementId.class, String.class, id -> prefix + id, id -> new ElementId(own(id)));
        carry(
                module,
                WindowRef.class,
                Window.class,
                ref -> new Window(prefix + ref.id(), ref.pid(), ref.app(), ref.title(), ref.front()),
                sent -> new WindowRef(own(sent.id()), sent.pid(), sent.app(), sent.title(), sent.front()));
        mapper = Json.MAPPER.copy().registerModule(module).disable(DeserializationFeature.WRAP_EXCEPTIONS);
        mapper.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(MessagePipe.MAX_MESSAGE)
                        .build());
    }

    JsonNode tree(@Nullable Object value) {
        return mapper.valueToTree(value);
    }

    byte[] bytes(Object message) {
        try {
            byte[] bytes = mapper.writeValueAsBytes(message);
            if (bytes.length > MessagePipe.MAX_MESSAGE) {
                throw new DesktopException(
                        ReasonCode.DESKTOP_ERROR,
                        "The helper process carries at most " + (MessagePipe.MAX_MESSAGE >> 20)
                                + " MiB at once. Use less text, or a smaller window.");
            }
            return bytes;
        } catch (JsonProcessingException e) {
            throw malformed();
        }
    }

    <T> T parse(byte[] message, Class<T> type) {
        return decode(() -> mapper.readValue(message, type));
    }

    <T> T read(JsonNode value, Class<T> type) {
        return decode(() -> mapper.treeToValue(value, type));
    }

    Object read(JsonNode value, Type type) {
        return decode(() -> mapper.treeToValue(value, mapper.constructType(type)));
    }

    /** A patch that does not fit what came before is as malformed as one that does not parse. */
    Snapshot snapshot(HelperReply reply, List<Element> before) {
        return decode(() -> read(reply.orThrow(), SnapshotPatch.class).applyTo(before));
    }

    private static <T> T decode(Callable<T> decoding) {
        try {
            return Objects.requireNonNull(decoding.call());
        } catch (DesktopException e) {
            throw e;
        } catch (Exception e) {
            throw malformed();
        }
    }

    /** With no cause, since a parser's message quotes its input, which may be typed text. */
    private static DesktopException malformed() {
        return new DesktopException(
                ReasonCode.DESKTOP_ERROR,
                "A message between the host and its helper process is malformed. Use one version of all jev-cua's jars.");
    }

    /** Not a closed window, which could count as success: the window is probably still there. */
    private String own(String id) {
        if (!id.startsWith(prefix)) {
            throw new DesktopException(
                    ReasonCode.STALE,
                    "The helper process was restarted, and what it had read is void. Name the app again.");
        }
        return id.substring(prefix.length());
    }

    private static <T, W> void carry(
            SimpleModule module, Class<T> type, Class<W> wire, Function<T, W> out, Function<W, T> in) {
        module.addSerializer(type, new StdDelegatingSerializer(new Conversion<>(type, wire, out)));
        module.addDeserializer(type, new StdDelegatingDeserializer<>(new Conversion<>(wire, type, in)));
    }

    private record Conversion<A, B>(Class<A> from, Class<B> to, Function<A, B> function) implements Converter<A, B> {
        @Override
        public B convert(A value) {
            return function.apply(value);
        }

        @Override
        public JavaType getInputType(TypeFactory types) {
            return types.constructType(from);
        }

        @Override
        public JavaType getOutputType(TypeFactory types) {
            return types.constructType(to);
        }
    }
}
