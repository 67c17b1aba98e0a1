package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.TableRow;
import io.github.jevcua.core.internal.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Copies what {@code read} asks for from the screen, scrolling through a table or list. */
final class ValueReader {
    static final int MAX_ROWS = 200;
    static final int MAX_CHARACTERS = 20_000;
    private static final int MAX_PAGES = 60;

    private final Eyes eyes;
    private final Hands hands;
    private final Noise noise;
    private final boolean dryRun;
    private View view;
    private boolean lostTrack;

    ValueReader(Eyes eyes, Hands hands, Noise noise, View view, boolean dryRun) {
        this.eyes = eyes;
        this.hands = hands;
        this.noise = noise;
        this.view = view;
        this.dryRun = dryRun;
    }

    /** Every name must have an element on the screen that success was confirmed on. */
    Map<String, Value> readAll(Set<String> names, Map<String, ElementId> nominated) {
        Map<String, Value> values = new LinkedHashMap<>();
        Map<String, Element> collections = new LinkedHashMap<>();
        // Single values are copied first, as scrolling through a table moves the screen.
        for (String name : names) {
            Element element = view.shown()
                    .find(Objects.requireNonNull(nominated.get(name)))
                    .orElseThrow();
            if (TableRow.holdsRows(element)) {
                collections.put(name, element);
            } else {
                values.put(name, new Value.Single(Text.cut(TableRow.text(element, view.shown()), MAX_CHARACTERS)));
            }
        }
        collections.forEach((name, collection) -> values.put(name, rows(collection)));
        return values;
    }

    private Value rows(Element collection) {
        Element scroller = Surroundings.nearest(collection, view.shown(), up -> up.can(Operation.SCROLL))
                .orElse(null);
        int pages = 0;
        while (scroller != null && pages < MAX_PAGES && scroll(scroller, Direction.UP, collection)) {
            pages++;
        }
        boolean cut = pages == MAX_PAGES;
        Map<String, List<String>> rows = new LinkedHashMap<>(visibleRows(collection));
        for (pages = 0;
                scroller != null && rows.size() <= MAX_ROWS && scroll(scroller, Direction.DOWN, collection);
                pages++) {
            int known = rows.size();
            rows.putAll(visibleRows(collection));
            cut |= pages == MAX_PAGES;
            if (rows.size() == known || pages == MAX_PAGES) {
                break;
            }
        }
        return new Value.Rows(
                rows.values().stream().limit(MAX_ROWS).toList(),
                cut || lostTrack || rows.size() > MAX_ROWS || view.shown().truncated());
    }

    /** Whether other rows came into view. */
    private boolean scroll(Element scroller, Direction direction, Element collection) {
        Action scroll = new Action.Scroll(scroller.id(), direction);
        Set<String> before = visibleRows(collection).keySet();
        Optional<Sent> sent;
        try {
            sent = !dryRun && hands.space(view.shown()).offers(scroll) ? hands.send(scroll, view) : Optional.empty();
        } catch (Halt halt) {
            if (halt.code != ReasonCode.ACTION_FAILED) {
                throw halt;
            }
            sent = Optional.empty();
        }
        lostTrack |= sent.isEmpty();
        view = sent.map(done ->
                        Settling.after(scroll, done.before(), eyes, noise).toTheEnd())
                .orElse(view);
        return !visibleRows(collection).keySet().equals(before);
    }

    private Map<String, List<String>> visibleRows(Element collection) {
        Map<String, List<String>> rows = new LinkedHashMap<>();
        TableRow.of(collection, view.shown()).forEach(row -> rows.put(row.key(), row.cells()));
        return rows;
    }
}
