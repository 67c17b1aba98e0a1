package io.github.jevcua.runtime.internal.outline;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Canvases;
import io.github.jevcua.language.internal.match.IconName;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts one element of an outline into few words: {@code #e7 field "Name" = "Ada"}. */
final class ControlText {
    private static final int LONGEST_LABEL = 70;
    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final List<State> SAID = List.of(
            State.CHECKED,
            State.MIXED,
            State.SELECTED,
            State.EXPANDED,
            State.DISABLED,
            State.PASSWORD,
            State.MORE_ON_HOVER);

    private final Screen screen;
    private final ControlIds.InWindow ids;

    ControlText(Screen screen, ControlIds.InWindow ids) {
        this.screen = screen;
        this.ids = ids;
    }

    /** On one line, cut between words, and with no quote of its own that could end it early. */
    static String quote(String text, int longest) {
        String plain = Text.plain(text).strip().replace('"', '\'');
        if (plain.length() > longest) {
            int space = plain.lastIndexOf(' ', longest);
            plain = space > longest / 2 ? plain.substring(0, space) + "…" : Text.cut(plain, longest);
        }
        return '"' + plain + '"';
    }

    static String kind(Element element) {
        return switch (element.role()) {
            case TEXT_FIELD ->
                !Kind.takesInput(element) ? "read-only field" : element.is(State.MULTILINE) ? "text area" : "field";
            case COMBO_BOX -> "select";
            case SPIN_BUTTON -> "number field";
            case TOGGLE_BUTTON -> "toggle";
            case LIST_ITEM, TREE_ITEM, GROUP -> "item";
            case OTHER -> element.actions().isEmpty() && Canvases.isLarge(element.bounds()) ? "canvas" : "item";
            default -> Descriptions.of(element.role());
        };
    }

    String id(Element element) {
        String label = label(element);
        return ids.of(element, label.isBlank() && element.is(State.PASSWORD) ? "Password" : label, screen);
    }

    /** Its name or, if it has none, what else a step may call it. An item of a closed menu goes by its path. */
    String label(Element element) {
        String own = !element.name().isBlank()
                ? element.name()
                : screen.captions(element).stream()
                        .filter(caption -> !caption.isBlank())
                        .findFirst()
                        .orElse("");
        if (!screen.isFolded(element)) {
            return own;
        }
        List<String> path = new ArrayList<>(List.of(own));
        screen.snapshot().ancestors(element).stream()
                .filter(up -> up.role() == Role.MENU
                        && !up.name().isBlank()
                        && !up.name().equals(own))
                .forEach(menu -> path.add(0, menu.name()));
        return String.join(" > ", path);
    }

    /** Without its kind, for a line that says that once. */
    String brief(Element element) {
        return join(id(element), named(element), states(element));
    }

    /** @param mostOptions how many options of a closed select to list */
    String full(Element element, int longestValue, int mostOptions) {
        String value = element.value() == null || element.text().equals(element.name())
                ? ""
                : "= " + quote(LINE_BREAK.matcher(element.text()).replaceAll("\\\\n"), longestValue);
        return join(id(element), kind(element), named(element), value, states(element), options(element, mostOptions));
    }

    private String named(Element element) {
        String label = label(element);
        // A symbol says little without its tooltip, and a dropdown's value without its caption.
        boolean needsTip = (label.codePoints().noneMatch(Character::isLetterOrDigit)
                        || (Kind.opens(element) && Kind.BUTTON.test(element)))
                && !element.description().isBlank()
                && !element.description().equals(label);
        return join(
                IconName.of(element).isEmpty() ? "" : "icon",
                label.isBlank() ? "" : quote(label, LONGEST_LABEL),
                needsTip ? "(" + quote(element.description(), LONGEST_LABEL) + ")" : "");
    }

    /** A closed menu's marks may be out of date. */
    private String states(Element element) {
        List<String> states = new ArrayList<>(
                SAID.stream().filter(element::is).map(Descriptions::of).toList());
        if (Kind.opens(element) && Kind.BUTTON.test(element) && !element.is(State.EXPANDED)) {
            states.add("opens");
        }
        return states.isEmpty() || screen.isFolded(element) ? "" : states.toString();
    }

    private String options(Element box, int most) {
        List<String> options = !Kind.COMBO.test(box)
                ? List.of()
                : screen.snapshot().descendants(box).stream()
                        .filter(option -> Kind.ITEM.or(Kind.MENU).test(option)
                                && screen.isFolded(option)
                                && !option.name().isBlank())
                        .map(option -> quote(option.name(), LONGEST_LABEL))
                        .toList();
        return options.isEmpty()
                ? ""
                : "of " + options.stream().limit(most).collect(Collectors.joining(", "))
                        + (options.size() > most ? ", +" + (options.size() - most) : "");
    }

    private static String join(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
    }
}
