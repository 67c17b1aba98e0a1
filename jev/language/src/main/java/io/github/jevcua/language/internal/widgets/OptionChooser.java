package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses an option in a select, a list or a field that suggests: opens or searches it if need be, and clicks. */
public final class OptionChooser {
    private final RunScreen run;
    private final ControlActions controls;
    private final Screen screen;

    public OptionChooser(RunScreen run, ControlActions controls) {
        this.run = run;
        this.controls = controls;
        screen = run.screen();
    }

    /** @param input the input that holds the option's text, if there is one; without it, nothing can be searched */
    public Move choose(Found found, String option, @Nullable String input) {
        Element box = found.element();
        List<Element> own = screen.snapshot().descendants(box).stream()
                .filter(OptionChooser::isOption)
                .toList();
        boolean opensOnPage =
                screen.isDrawnSelect(box) || (screen.isOnPage(box) && box.can(Operation.TYPE_TEXT) && own.isEmpty());
        return opensOnPage || own.isEmpty() ? inPopup(found, option, input) : amongItsOwn(box, own, option);
    }

    private static boolean isOption(Element element) {
        return Kind.ITEM.or(Kind.MENU).or(Kind.TAB).or(Kind::isCheckable).test(element);
    }

    private Move amongItsOwn(Element box, List<Element> options, String option) {
        if (box.value() != null && LabelText.areSame(option, box.text()) && !box.is(State.EXPANDED)) {
            return Move.NONE;
        }
        return run.find(option, options)
                .map(controls::choose)
                .or(() -> box.can(Operation.SCROLL) ? new Scroller(run).scrollOn(box) : Optional.empty())
                .orElseThrow(() -> lacks(box, option, options));
    }

    private Move inPopup(Found found, String option, @Nullable String input) {
        Element box = found.element();
        Optional<Popup> popup = Popup.of(run, box);
        boolean isTouched = run.preparations().stream().anyMatch(step -> Popup.isOn(step, box, screen));
        boolean isTyped = input != null && run.hasEntered(input);
        if (popup.isEmpty()
                && !isTyped
                && LabelText.areSame(option, box.text())
                && box.value() != null
                && !Kind.FIELD.test(box)) {
            return Move.NONE;
        }
        List<Element> options = popup.map(open -> options(open, run)).orElse(List.of());
        Optional<Found> wanted =
                run.find(option, options).or(() -> isTyped ? onlySuggestion(option, options) : Optional.empty());
        if (wanted.isPresent()) {
            return isListedAsChosen(wanted.get().element(), box) && !isTyped ? Move.NONE : take(wanted.get());
        }
        Optional<Element> search = Stream.of(
                        Stream.of(box),
                        popup.stream().flatMap(open -> open.parts().stream()),
                        screen.snapshot().descendants(box).stream())
                .flatMap(parts -> parts)
                .filter(part -> part.can(Operation.TYPE_TEXT))
                .findFirst();
        if (input != null && search.isEmpty() && !box.can(Operation.CLICK) && box.can(Operation.SET_VALUE)) {
            return controls.perform(new Action.SetValue(box.id(), input), found);
        }
        // A select is opened first, as it may list the option unsearched. A plain field opens nothing.
        if (!isTouched && (Kind.opens(box) || search.isEmpty() || input == null)) {
            return controls.click(found).preparing();
        }
        Optional<Element> arrow = Popup.arrowOf(box, screen)
                .filter(button -> options.isEmpty() && !isTyped && !run.hasJustClicked(button));
        if (arrow.isPresent()) {
            return controls.click(Found.only(arrow.get(), found.score())).preparing();
        }
        if (input != null && !isTyped && search.isPresent()) {
            return Move.of(new Action.Type(search.get().id(), input), Found.only(search.get(), found.score()))
                    .preparing();
        }
        // An editable combo box of a desktop app takes any text.
        if (isTyped && !screen.isOnPage(box) && options.isEmpty() && Kind.COMBO.test(box)) {
            return Move.NONE;
        }
        return popup.stream()
                .flatMap(open -> open.parts().stream())
                .filter(part -> part.can(Operation.SCROLL))
                .findFirst()
                .flatMap(new Scroller(run)::scrollOn)
                .orElseThrow(() -> lacks(box, option, options));
    }

    /** A click would take it out again, in a list that does not say that it takes several. */
    private static boolean isListedAsChosen(Element option, Element box) {
        List<String> chosen = List.of(box.text().split(", ", -1));
        return option.is(State.SELECTED) && chosen.size() > 1 && chosen.contains(option.name());
    }

    /** The one suggestion that begins with what was typed. "York" does not mean "New York". */
    private static Optional<Found> onlySuggestion(String typed, List<Element> options) {
        String start = LabelText.words(typed);
        return options.stream()
                .filter(only -> options.size() == 1
                        && LabelText.holds(only.name(), typed)
                        && LabelText.words(only.name()).startsWith(start))
                .findFirst()
                .map(only -> Found.only(only, 0.9));
    }

    /** Two boxes may share one list, which is then not new to the second. */
    public static List<Element> options(Popup popup, RunScreen run) {
        List<Element> options = popup.options();
        return options.isEmpty() && Kind.opens(popup.opener()) && !Kind.BUTTON.test(popup.opener())
                ? run.reachable(element ->
                        element.role() == Role.OPTION && element.bounds() != null && element.can(Operation.CLICK))
                : options;
    }

    /** In an open list, "selected" often marks only where the keyboard is. */
    public Move take(Found option) {
        return Kind.isCheckable(option.element()) ? controls.setChecked(option, true) : controls.click(option);
    }

    public Doubt lacks(Element box, String option, List<Element> options) {
        return run.missing("The " + box.label() + " offers no option " + Text.quote(option) + ".", option, options);
    }
}
