package io.github.jevcua.ax.internal.ffi;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.LongToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The {@code AXUIElement} API. Only the native thread calls it, though any may run a call that it has prepared. */
public final class AxApi {
    private static final float TIMEOUT_SECONDS = 3;
    private static final int POINT = 1;
    private static final int SIZE = 2;
    private static final int RANGE = 4;

    public final ElementRegistry registry;
    private final MacSystem.Library library;
    private final CoreFoundation cf;
    private final long elementType;
    private final long valueType;
    private final CoreFoundation.Owned systemWide;
    private final Map<Set<Attribute>, CoreFoundation.Owned> batches = new HashMap<>();

    /** A span of text, in UTF-16 units. */
    public record Range(long start, long length) {}

    public AxApi(MacSystem mac) {
        library = mac.accessibility;
        cf = mac.cf;
        registry = new ElementRegistry(cf);
        elementType = library.word("AXUIElementGetTypeID");
        valueType = library.word("AXValueGetTypeID");
        systemWide = cf.own(library.word("AXUIElementCreateSystemWide"));
        // Set on this element, it holds for every other.
        library.run("AXUIElementSetMessagingTimeout", systemWide.ref, TIMEOUT_SECONDS);
    }

    public UiElement application(int pid) {
        try (CoreFoundation.Owned app = cf.own(library.word("AXUIElementCreateApplication", pid))) {
            return registry.intern(app.ref);
        }
    }

    /** Zero restores the usual limit. */
    public void limitWait(UiElement ui, float seconds) {
        library.run("AXUIElementSetMessagingTimeout", ui.ref, seconds);
    }

    public Optional<Node> find(UiElement ui, Attribute first, Attribute... others) {
        return find(ui, EnumSet.of(first, others));
    }

    /** As {@link #find}, but an element that has gone has no attributes. */
    public Node read(UiElement ui, Attribute first, Attribute... others) {
        return find(ui, first, others).orElseGet(() -> new Node(ui, Map.of()));
    }

    /** In one call to the app. Empty if the element has gone. */
    public Optional<Node> find(UiElement ui, Set<Attribute> asked) {
        Set<Attribute> wanted = EnumSet.copyOf(asked);
        if (wanted.contains(Attribute.VALUE)) {
            wanted.addAll(List.of(Attribute.ROLE, Attribute.SUBROLE));
        }
        if (ui.secure) {
            wanted.remove(Attribute.VALUE);
        }
        long[] out = {MacSystem.NULL};
        int code = library.integer("AXUIElementCopyMultipleAttributeValues", ui.ref, batch(wanted), 0, out);
        try (CoreFoundation.Owned answer = cf.own(out[0])) {
            AxFailure.checkReached(code);
            long[] slots = cf.items(answer.ref);
            if (code != 0 || slots.length != wanted.size()) {
                return Optional.empty();
            }
            Map<Attribute, Object> values = new EnumMap<>(Attribute.class);
            Node node = new Node(ui, values);
            int slot = 0;
            // The roles come before the value, so a secure field's is never taken out of the answer.
            for (Attribute attribute : wanted) {
                Object value = attribute == Attribute.VALUE && node.isSecure() ? null : decode(slots[slot]);
                slot++;
                if (value != null) {
                    values.put(attribute, value);
                }
            }
            if (wanted.contains(Attribute.SUBROLE)) {
                ui.secure = node.isSecure();
            }
            return Optional.of(node).filter(read -> !wanted.contains(Attribute.ROLE) || read.has(Attribute.ROLE));
        }
    }

    public Set<String> actions(UiElement ui) {
        long[] out = {MacSystem.NULL};
        int code = library.integer("AXUIElementCopyActionNames", ui.ref, out);
        try (CoreFoundation.Owned names = cf.own(out[0])) {
            AxFailure.checkReached(code);
            return Arrays.stream(cf.items(names.ref)).mapToObj(cf::text).collect(Collectors.toSet());
        }
    }

    public boolean isSettable(UiElement ui, Attribute attribute) {
        byte[] settable = {0};
        AxFailure.checkReached(
                library.integer("AXUIElementIsAttributeSettable", ui.ref, cf.name(attribute.key), settable));
        return settable[0] != 0;
    }

    public int pid(UiElement ui) {
        int[] pid = {0};
        library.run("AXUIElementGetPid", ui.ref, pid);
        return pid[0];
    }

    /** What a click there would reach, in whichever app. */
    public Optional<UiElement> at(int x, int y) {
        long[] out = {MacSystem.NULL};
        library.run("AXUIElementCopyElementAtPosition", systemWide.ref, (float) x, (float) y, out);
        try (CoreFoundation.Owned hit = cf.own(out[0])) {
            return hit.isNull() ? Optional.empty() : Optional.of(registry.intern(hit.ref));
        }
    }

    /** The call holds references of its own, and must be run exactly once. */
    public IntSupplier performing(UiElement ui, String action) {
        return holding(ui, cf.string(action), name -> library.integer("AXUIElementPerformAction", ui.ref, name));
    }

    /** As {@link #performing}. A {@link UiElement} is set as a list of one. */
    public IntSupplier setting(UiElement ui, Attribute attribute, Object value) {
        CoreFoundation.Owned key = cf.string(attribute.key);
        return holding(ui, encode(attribute, value), encoded -> {
            try (key) {
                return library.integer("AXUIElementSetAttributeValue", ui.ref, key.ref, encoded);
            }
        });
    }

    /** Whether the app took it. */
    public boolean set(UiElement ui, Attribute attribute, Object value) {
        return setting(ui, attribute, value).getAsInt() == 0;
    }

    public void close() {
        registry.close();
        batches.values().forEach(CoreFoundation.Owned::close);
        systemWide.close();
    }

    private IntSupplier holding(UiElement ui, CoreFoundation.Owned argument, LongToIntFunction call) {
        CoreFoundation.Owned element = cf.retain(ui.ref);
        return () -> {
            try (element;
                    argument) {
                return call.applyAsInt(argument.ref);
            }
        };
    }

    private long batch(Set<Attribute> attributes) {
        return batches.computeIfAbsent(
                        attributes,
                        all -> cf.array(
                                all.stream().mapToLong(one -> cf.name(one.key)).toArray()))
                .ref;
    }

    private CoreFoundation.Owned encode(Attribute attribute, Object value) {
        if (value instanceof Boolean truth) {
            return cf.truth(truth);
        } else if (value instanceof Double number) {
            return cf.number(number);
        } else if (value instanceof UiElement only) {
            return cf.array(only.ref);
        } else if (value instanceof Range range) {
            return cf.own(library.word("AXValueCreate", RANGE, new long[] {range.start, range.length}));
        } else if (value instanceof Node.Pair pair) {
            int type = attribute == Attribute.SIZE ? SIZE : POINT;
            return cf.own(library.word("AXValueCreate", type, new double[] {pair.first(), pair.second()}));
        }
        return cf.string((String) value);
    }

    /** Null for an attribute that the element lacks, which comes as an {@code AXValue} holding an error. */
    private @Nullable Object decode(long ref) {
        long type = cf.type(ref);
        if (type == valueType) {
            int kind = library.integer("AXValueGetType", ref);
            if (kind == RANGE) {
                long[] span = new long[2];
                return library.holds("AXValueGetValue", ref, kind, span) ? new Range(span[0], span[1]) : null;
            }
            double[] pair = new double[2];
            return (kind == POINT || kind == SIZE) && library.holds("AXValueGetValue", ref, kind, pair)
                    ? new Node.Pair(pair[0], pair[1])
                    : null;
        } else if (type == cf.stringType) {
            return cf.text(ref);
        } else if (type == cf.numberType || type == cf.booleanType) {
            return cf.real(ref);
        } else if (type == elementType) {
            return registry.intern(ref);
        } else if (type == cf.arrayType) {
            return Arrays.stream(cf.items(ref))
                    .filter(item -> cf.type(item) == elementType)
                    .mapToObj(registry::intern)
                    .toList();
        }
        return type == cf.urlType ? cf.address(ref) : null;
    }
}
