package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.CallBatch;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.ObjectRef;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads what only some kinds of object have: text, a number, labels, actions. */
public final class DetailReader {
    public static final int MAX_TEXT = 100_000;

    private static final int MAX_ACTIONS = 8;
    private static final Set<String> BULLETS = Set.of("●", "•", "∗", "✱", "*");

    private final CallBatch batch;

    DetailReader(CallBatch batch) {
        this.batch = batch;
    }

    void read(Node node) {
        boolean atk = node.toolkit == Toolkit.ATK;
        boolean web = node.toolkit == Toolkit.CHROMIUM;
        switch (node.kind) {
            case FIELD -> {
                if (node.toolkit == Toolkit.GTK4 && !node.is(StateFlag.MULTI_LINE)) {
                    textUnlessMasked(node);
                } else {
                    text(node);
                }
            }
            case PASSWORD -> node.text = null;
            case SPIN_BUTTON -> {
                text(node);
                gauge(node);
            }
            case SLIDER, PROGRESS_BAR, SCROLL_BAR -> gauge(node);
            case COMBO_BOX -> {
                if (atk) {
                    chosenOption(node);
                } else if (web && node.is(StateFlag.EDITABLE)) {
                    text(node);
                }
            }
            case LABEL, PARAGRAPH, HEADING, CELL -> {
                if (atk) {
                    text(node);
                }
                if (atk && node.kind == NodeKind.CELL && node.name.isEmpty() && !node.isSheetCell()) {
                    actions(node, MAX_ACTIONS);
                }
            }
            case SECTION, IMAGE -> {
                if (web) {
                    actions(node, 1);
                }
            }
            default -> {}
        }
        if (node.keyBinding == null
                && node.kind.isPressable()
                && node.toolkit != Toolkit.GTK4
                && !node.within(NodeKind.WEB_PAGE)) {
            node.keyBinding = "";
            batch.ask(node.ref, AtspiCalls.KEY_BINDING, reply -> node.keyBinding = reply.string());
        }
        if (!web && (node.kind.isLabelled() || (node.toolkit == Toolkit.GTK4 && node.kind.isMenuEntry()))) {
            labels(node);
        }
        if ((node.kind == NodeKind.FIELD || node.kind == NodeKind.PASSWORD) && (node.name.isEmpty() || !atk)) {
            placeholder(node);
        }
    }

    /** GTK 4 hands out a hidden entry's real text, but its text by character is what it draws. */
    private void textUnlessMasked(Node node) {
        node.text = null;
        batch.ask(node.ref, AtspiCalls.FIRST_CHARACTER_DRAWN, reply -> {
            String drawn = reply.string();
            node.masked = drawn.isEmpty() ? node.masked : BULLETS.contains(drawn);
        });
        batch.then(() -> {
            if (!node.masked) {
                text(node);
            }
        });
    }

    /** The length comes first, since it bounds the read, and GTK 4 takes "to the end" to mean nothing. */
    private void text(Node node) {
        node.text = null;
        batch.ask(node.ref, AtspiCalls.TEXT_LENGTH, reply -> {
            int length = reply.integer();
            node.textCut = length > MAX_TEXT;
            node.truncated |= node.textCut;
            node.text = "";
            if (length > 0) {
                batch.ask(node.ref, AtspiCalls.text(0, Math.min(length, MAX_TEXT)), text -> node.text = text.string());
            }
        });
    }

    private void gauge(Node node) {
        List<Double> numbers = new ArrayList<>();
        for (MethodCall call : List.of(AtspiCalls.NUMBER, AtspiCalls.MINIMUM, AtspiCalls.MAXIMUM)) {
            batch.ask(node.ref, call, reply -> numbers.add(reply.real()));
        }
        batch.then(() -> node.gauge = numbers.size() == 3 && numbers.stream().allMatch(Double::isFinite)
                ? new Node.Gauge(numbers.get(0), numbers.get(1), numbers.get(2))
                : null);
    }

    private void chosenOption(Node node) {
        node.text = null;
        batch.ask(node.ref, AtspiCalls.SELECTED_CHILD, reply -> {
            ObjectRef option = reply.ref();
            if (!option.isNull()) {
                batch.ask(option, AtspiCalls.NAME, name -> node.text = name.string());
            }
        });
    }

    private void actions(Node node, int limit) {
        Set<String> names = new HashSet<>();
        node.actions = names;
        batch.ask(
                node.ref,
                AtspiCalls.ACTION_COUNT,
                reply -> IntStream.range(0, Math.min(limit, reply.integer()))
                        .forEach(index ->
                                batch.ask(node.ref, AtspiCalls.actionName(index), name -> names.add(name.string()))));
    }

    void labels(Node node) {
        batch.ask(node.ref, AtspiCalls.RELATIONS, reply -> {
            List<ObjectRef> labels = new ArrayList<>();
            reply.each(8, () -> {
                int relation = reply.integer();
                List<ObjectRef> targets = reply.refs();
                if (relation == AtspiCalls.LABELLED_BY) {
                    labels.addAll(targets);
                }
            });
            node.labels = labels;
        });
    }

    private void placeholder(Node node) {
        node.placeholder = "";
        batch.ask(
                node.ref,
                AtspiCalls.ATTRIBUTES,
                reply -> reply.each(8, () -> {
                    String attribute = reply.string();
                    String value = reply.string();
                    if (attribute.startsWith("placeholder")) {
                        node.placeholder = value;
                    }
                }));
    }
}
