package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.internal.Text;
import java.util.Comparator;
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
final class RecognizedText {
    private static final Pattern SECRET_LABEL =
            Pattern.compile("(?i)pass(word|phrase|code|wort)|\\bpin\\b|contraseña|mot de passe");

    private final Supplier<ElementId> ids;
    private final Map<ElementId, String> typed = new HashMap<>();
    private List<Element> elements = List.of();
    private @Nullable GreyImage read;

    RecognizedText(Supplier<ElementId> ids) {
        this.ids = ids;
    }

    /** @param exactly whether even a change the size of a caret has the picture read again */
    void update(GreyImage picture, OcrEngine engine, boolean exactly, Deadline deadline) {
        if (read == null
                || (exactly
                        ? picture.difference(read, picture.whole()).isPresent()
                        : picture.differsBeyondACaret(read))) {
            List<Element> fresh = elementsOf(new PictureLayout(picture, engine, deadline));
            elements = picture.isPart && read != null ? withUnchanged(fresh, picture, read) : fresh;
            typed.keySet().retainAll(elements.stream().map(Element::id).toList());
            read = picture;
        }
    }

    /** An engine may read the same pixels differently once their neighbours have changed. What was read of them stands. */
    private List<Element> withUnchanged(List<Element> fresh, GreyImage picture, GreyImage earlier) {
        List<Element> kept = elements.stream()
                .filter(old -> picture.difference(
                                earlier, Areas.inset(area(old), -area(old).height() / 2))
                        .isEmpty())
                .filter(old -> fresh.stream()
                        .noneMatch(now -> Areas.holds(area(now), area(old)) && !Areas.samePlace(area(now), area(old))))
                .toList();
        return Stream.concat(
                        kept.stream(),
                        fresh.stream()
                                .filter(now -> kept.stream()
                                        .noneMatch(old -> old.id().equals(now.id())
                                                || Geometry.overlap(area(old), area(now))
                                                        .isPresent())))
                .sorted(Comparator.<Element>comparingInt(
                                element -> area(element).centerY() / 12)
                        .thenComparingInt(element -> area(element).x()))
                .toList();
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

    private List<Element> elementsOf(PictureLayout layout) {
        // A filled box could be a button, so only one that was seen empty counts as a field.
        List<Element> filled = elements.stream()
                .filter(field -> field.role() == Role.TEXT_FIELD
                        && !layout.segments.isBlank(area(field))
                        && layout.segments.boxes.stream().anyMatch(box -> Areas.samePlace(box, area(field)))
                        && layout.items.stream().anyMatch(label -> label.text().startsWith(field.name())))
                .toList();
        Map<ElementId, Element> found = new LinkedHashMap<>();
        for (PictureLayout.Item item : layout.items) {
            if (filled.stream().noneMatch(field -> Areas.holds(area(field), item.area()))) {
                Element element = element(item, found.keySet());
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
    private Element withValue(Element field, PictureLayout layout) {
        String shown = layout.items.stream()
                .filter(item -> Areas.holds(area(field), item.area()))
                .map(PictureLayout.Item::text)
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

    private Element element(PictureLayout.Item item, Set<ElementId> taken) {
        ElementId id = elements.stream()
                .filter(old -> old.role() == item.role()
                        && old.name().equals(item.text())
                        && Areas.samePlace(area(old), item.area())
                        && !taken.contains(old.id()))
                .findFirst()
                .map(Element::id)
                .orElseGet(ids);
        Element.Builder element = Element.builder(id, item.role())
                .name(item.text())
                .bounds(item.area())
                .source(Element.Source.OCR);
        if (item.role() != Role.TEXT_FIELD) {
            return element.actions(Operation.CLICK, Operation.DOUBLE_CLICK, Operation.RIGHT_CLICK)
                    .build();
        }
        // Hidden text cannot be read back.
        return SECRET_LABEL.matcher(item.text()).find()
                ? element.state(State.PASSWORD, true).actions(Operation.CLICK).build()
                : element.value("")
                        .actions(Operation.CLICK, Operation.TYPE_TEXT)
                        .build();
    }
}
