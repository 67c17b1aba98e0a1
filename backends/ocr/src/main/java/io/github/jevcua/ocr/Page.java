package io.github.jevcua.ocr;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has been read from one window's pixels. An id stays with the same text at the same place, and no longer. */
final class Page {
    private static final Pattern SECRET_LABEL =
            Pattern.compile("(?i)pass(word|phrase|code|wort)|\\bpin\\b|contraseña|mot de passe");

    private final Supplier<ElementId> ids;
    private final Map<ElementId, String> typed = new HashMap<>();
    private List<Element> elements = List.of();
    private @Nullable Picture read;

    Page(Supplier<ElementId> ids) {
        this.ids = ids;
    }

    /** @param exactly whether even a change the size of a caret has the picture read again */
    void update(Picture picture, Engine engine, boolean exactly, Deadline deadline) {
        if (read == null
                || (exactly
                        ? picture.difference(read, picture.whole()).isPresent()
                        : picture.differsBeyondACaret(read))) {
            elements = elementsOf(new Layout(picture, engine, deadline));
            typed.keySet().retainAll(elements.stream().map(Element::id).toList());
            read = picture;
        }
    }

    /** With bounds from the picture's top left. */
    List<Element> elements() {
        return elements;
    }

    Optional<Element> find(ElementId id) {
        return elements.stream().filter(element -> element.id().equals(id)).findFirst();
    }

    void willType(ElementId field, String text) {
        typed.put(field, text);
    }

    static Bounds area(Element element) {
        return Objects.requireNonNull(element.bounds());
    }

    private List<Element> elementsOf(Layout layout) {
        // A filled box could be a button, so only one that was seen empty counts as a field.
        List<Element> filled = elements.stream()
                .filter(field -> field.role() == Role.TEXT_FIELD
                        && !layout.ink.isBlank(area(field))
                        && layout.ink.boxes.stream().anyMatch(box -> Areas.samePlace(box, area(field)))
                        && layout.sights.stream().anyMatch(label -> label.text().startsWith(field.name())))
                .toList();
        Map<ElementId, Element> found = new LinkedHashMap<>();
        for (Layout.Sight sight : layout.sights) {
            if (filled.stream().noneMatch(field -> Areas.holds(area(field), sight.area()))) {
                Element element = element(sight, found.keySet());
                found.put(element.id(), element);
            }
        }
        filled.forEach(field -> found.put(field.id(), withValue(field, layout)));
        Set<String> labels = found.values().stream()
                .filter(element -> element.role() == Role.TEXT_FIELD)
                .flatMap(field -> Stream.of(field.name(), field.name() + ":"))
                .collect(Collectors.toSet());
        // A field's label would otherwise compete with the field as a target.
        return found.values().stream()
                .map(element -> element.role() == Role.TEXT && labels.contains(element.name())
                        ? element.toBuilder().actions().build()
                        : element)
                .toList();
    }

    /** Typed text is given back exactly or not at all, since a misread secret would escape masking. */
    private Element withValue(Element field, Layout layout) {
        String shown = layout.sights.stream()
                .filter(sight -> Areas.holds(area(field), sight.area()))
                .map(Layout.Sight::text)
                .collect(Collectors.joining(" "));
        String text = typed.get(field.id());
        boolean withheld =
                text == null ? field.is(State.PASSWORD) : !text.replace(" ", "").equals(shown.replace(" ", ""));
        return field.toBuilder()
                .value(text != null ? text : Text.stripToNull(shown))
                .state(State.PASSWORD, withheld)
                .actions(Operation.CLICK)
                .build();
    }

    private Element element(Layout.Sight sight, Set<ElementId> taken) {
        ElementId id = elements.stream()
                .filter(old -> old.role() == sight.role()
                        && old.name().equals(sight.text())
                        && Areas.samePlace(area(old), sight.area())
                        && !taken.contains(old.id()))
                .findFirst()
                .map(Element::id)
                .orElseGet(ids);
        Element.Builder element = Element.builder(id, sight.role())
                .name(sight.text())
                .bounds(sight.area())
                .source(Element.Source.OCR);
        if (sight.role() != Role.TEXT_FIELD) {
            return element.actions(Operation.CLICK, Operation.DOUBLE_CLICK, Operation.RIGHT_CLICK)
                    .build();
        }
        // Hidden text cannot be read back.
        return SECRET_LABEL.matcher(sight.text()).find()
                ? element.state(State.PASSWORD, true).actions(Operation.CLICK).build()
                : element.value("")
                        .actions(Operation.CLICK, Operation.TYPE_TEXT)
                        .build();
    }
}
