package io.github.jevcua.runtime.internal.screen;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A snapshot as plain text: a line for each heading, paragraph, row and item. */
public final class PageText {
    private PageText() {}

    public static String of(Snapshot snapshot) {
        return snapshot.elements().stream()
                .filter(element -> element.parent() == null)
                .flatMap(root -> snapshot.children(root).stream())
                .flatMap(element -> lines(element, snapshot))
                .collect(Collectors.joining("\n"));
    }

    private static Stream<String> lines(Element element, Snapshot snapshot) {
        Stream<String> inside = snapshot.children(element).stream().flatMap(child -> lines(child, snapshot));
        return switch (element.role()) {
            case DOCUMENT, LIST, TABLE, GROUP, SCROLL_AREA, DIALOG -> inside;
            case ROW ->
                Stream.of(snapshot.children(element).stream()
                        .map(cell -> lines(cell, snapshot).collect(Collectors.joining(" ")))
                        .collect(Collectors.joining(" | ")));
            case LIST_ITEM ->
                Stream.of(Stream.concat(own(element), inside).collect(Collectors.joining(" | ", "- ", "")));
            case HEADING -> Stream.of("# " + element.name());
            case COMBO_BOX, LINK -> own(element);
            default -> Stream.concat(own(element), inside);
        };
    }

    private static Stream<String> own(Element element) {
        String tick = element.is(State.CHECKABLE) ? (element.is(State.CHECKED) ? "[x] " : "[ ] ") : "";
        String text = element.value() == null ? element.name() : element.name() + ": " + element.value();
        return Stream.of(tick + text).filter(line -> !line.isBlank());
    }
}
