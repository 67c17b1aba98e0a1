package io.github.jevcua.app.output;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Hints;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.language.internal.lexicon.SensitiveNames;
import io.github.jevcua.language.internal.match.Screen;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes out of a window what its user would not want to send, and leaves what its app is made of. */
public final class RecordingMask {
    private static final String HIDDEN = "[hidden]";
    private static final int LONGEST_LABEL = 40;
    private static final int SHORTEST_ECHO = 4;

    /** Their names are the user's, and so is everything inside them. */
    private static final Set<Role> HOLDERS =
            Roles.with(Roles.ITEMS, Role.OPTION, Role.DOCUMENT, Role.TEXT_FIELD, Role.COMBO_BOX);

    /** Their names are the app's, also inside a list or a page. */
    private static final Set<Role> LABELLED = Set.of(
            Role.BUTTON,
            Role.TOGGLE_BUTTON,
            Role.TEXT_FIELD,
            Role.COMBO_BOX,
            Role.COLUMN_HEADER,
            Role.SLIDER,
            Role.SPIN_BUTTON);

    private static final Set<Role> TITLED = Set.of(Role.WINDOW, Role.TAB, Role.LINK, Role.HEADING, Role.IMAGE);

    /** Mail and web addresses, paths, long numbers, and keys or tokens. */
    private static final Pattern PRIVATE =
            Pattern.compile("[^\\s@]{1,64}@[^\\s@]{1,255}|\\b[a-zA-Z][\\w+.-]{0,30}://\\S+"
                    + "|(?<![\\p{L}\\d])(?:[A-Za-z]:\\\\|~?/|\\\\\\\\)[\\p{L}\\d._][^\\n\"”]*"
                    + "|\\d(?:[ ().-]{0,2}\\d){6,40}|(?<![\\w-])(?=[\\w-]{0,200}\\d)[\\w-]{20,}");

    private static final Pattern FILE_NAME = Pattern.compile("[^\\s\"“]{1,100}\\.\\p{L}[\\p{L}\\d]{1,4}\\b");
    private static final Pattern CAPTIONED = Pattern.compile("(?m)^([^:=\\n]{1,60}[:=]\\h*)(\\S.*)$");

    private final Snapshot window;
    private final boolean keepsText;
    private final UnaryOperator<String> secrets;
    private final List<Element> captions;
    private final Set<ElementId> sensitive = new HashSet<>();

    /** What was typed, and the document's name, which labels repeat: "Close notes". The longest come first. */
    private final List<String> echoes;

    /** @param secrets masks the secrets that the host knows */
    public RecordingMask(Snapshot window, boolean keepsText, UnaryOperator<String> secrets) {
        this.window = window;
        this.keepsText = keepsText;
        this.secrets = secrets;
        captions = window.elements().stream()
                .filter(element ->
                        Set.of(Role.TEXT, Role.CELL, Role.COLUMN_HEADER).contains(element.role())
                                && element.text().length() <= LONGEST_LABEL
                                && SensitiveNames.isSensitive(element.text()))
                .toList();
        window.elements().forEach(this::noteIfSensitive);
        echoes = window.elements().stream()
                .filter(element -> !keepsText || sensitive.contains(element.id()))
                .flatMap(element -> element.role() == Role.WINDOW
                        ? Stream.of(element.name().split(" [-–—|] ", -1)).map(part -> part.replace("*", ""))
                        : Stream.ofNullable(element.value()))
                .map(String::strip)
                .filter(text -> text.length() >= SHORTEST_ECHO && !text.equalsIgnoreCase(window.application()))
                .distinct()
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
    }

    /** With new ids, as a back end may make its own from names. */
    public Snapshot masked() {
        Map<ElementId, ElementId> ids = new HashMap<>();
        window.elements().forEach(element -> ids.put(element.id(), new ElementId("e" + (ids.size() + 1))));
        return window.withElements(window.elements().stream()
                .map(element -> mask(element, Objects.requireNonNull(ids.get(element.id())), ids.get(element.parent())))
                .toList());
    }

    private void noteIfSensitive(Element element) {
        boolean holds = element.value() != null || Roles.INPUTS.contains(element.role());
        if (element.is(State.PASSWORD)
                || sensitive.contains(element.parent())
                || (holds
                        && (SensitiveNames.isSensitive(element.name())
                                || SensitiveNames.isSensitive(element.description())))
                || hasSensitiveCaption(element)) {
            sensitive.add(element.id());
        }
    }

    /** A text or cell under such a column header, or after or beside such a caption. */
    private boolean hasSensitiveCaption(Element element) {
        return (element.role() == Role.TEXT || element.role() == Role.CELL)
                && !SensitiveNames.isSensitive(element.text())
                && captions.stream()
                        .anyMatch(caption -> caption.role() == Role.COLUMN_HEADER
                                ? caption.cell() != null
                                        && element.cell() != null
                                        && caption.cell().column()
                                                == element.cell().column()
                                : Screen.level(caption, element) || follows(element, caption));
    }

    private boolean follows(Element element, Element caption) {
        return Objects.equals(element.parent(), caption.parent())
                && window.elements().indexOf(element) == window.elements().indexOf(caption) + 1;
    }

    private Element mask(Element element, ElementId id, @Nullable ElementId parent) {
        boolean isSensitive = sensitive.contains(element.id());
        String value = element.value();
        boolean isSetting = element.role() == Role.SLIDER || element.role() == Role.PROGRESS_BAR;
        Hints hints = element.hints();
        return Element.builder(id, element.role())
                .parent(parent)
                .name(isSensitive && !LABELLED.contains(element.role()) ? HIDDEN : label(element.name(), element))
                .description(label(element.description(), element))
                .value(
                        value == null || value.isEmpty()
                                ? value
                                : isSensitive ? HIDDEN : keepsText || isSetting ? clean(value) : blank(value))
                .states(element.states())
                .actions(element.actions())
                .bounds(element.bounds())
                .range(element.range())
                .cell(element.cell())
                .source(element.source())
                .hints(hints.withStyle(isUsers(element) ? "" : clean(hints.style()))
                        .withShortcut(clean(hints.shortcut())))
                .build();
    }

    private String label(String text, Element element) {
        if (keepsText || text.equalsIgnoreCase(window.application())) {
            return clean(text);
        }
        return isUsers(element) || text.length() > LONGEST_LABEL ? blank(text) : blank(FILE_NAME, clean(text));
    }

    private boolean isUsers(Element element) {
        return !keepsText
                && !LABELLED.contains(element.role())
                && (TITLED.contains(element.role())
                        || element.source() == Element.Source.OCR
                        || Stream.concat(Stream.of(element), window.ancestors(element).stream())
                                .anyMatch(holder -> HOLDERS.contains(holder.role())));
    }

    private String clean(String text) {
        String clean = secrets.apply(text);
        for (String echo : echoes) {
            clean = clean.replace(echo, blank(echo));
        }
        clean = CAPTIONED
                .matcher(clean)
                .replaceAll(line -> Matcher.quoteReplacement(
                        SensitiveNames.isSensitive(line.group(1))
                                        && !line.group().contains("[secret:")
                                ? line.group(1) + HIDDEN
                                : line.group()));
        return blank(PRIVATE, clean);
    }

    private static String blank(Pattern parts, String text) {
        return parts.matcher(text).replaceAll(part -> Matcher.quoteReplacement(blank(part.group())));
    }

    /** Its length and its punctuation stay, as a fault may depend on them. */
    private static String blank(String text) {
        return text.replaceAll("[\\p{L}\\p{M}\\p{So}]", "x").replaceAll("\\p{N}", "0");
    }
}
