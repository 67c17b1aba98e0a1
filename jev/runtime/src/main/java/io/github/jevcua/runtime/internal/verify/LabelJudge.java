package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Judges a quoted text that no message shows, but that may be a control's label or a field's content. */
final class LabelJudge {
    private static final Set<Role> CAPTIONS = Set.of(Role.TAB, Role.COLUMN_HEADER, Role.ROW_HEADER);
    private static final Set<Role> LABELLED = Roles.with(Roles.INPUTS, Role.DIALOG, Role.BUTTON, Role.TOGGLE_BUTTON);

    private final JudgedScreen on;
    private final Expected text;

    LabelJudge(JudgedScreen on, Expected text) {
        this.on = on;
        this.text = text;
    }

    /** @param ofMessages what the window's messages and rows say of the text */
    Verdict judge(Verdict ofMessages) {
        if (!(ofMessages.isOpen() || ofMessages.answer() == Verdict.Answer.FALSE)
                || ofMessages.about().stream().anyMatch(this::has)) {
            return ofMessages;
        }
        List<Element> having = ControlFinder.prefer(
                on.screen.all(element -> has(element) && !element.is(State.PASSWORD)), this::isInSight);
        Optional<Element> news = having.stream().filter(this::isNews).findFirst();
        if (news.isPresent()) {
            return Verdict.shown(news.get()).saying("has come up");
        }
        if (!having.isEmpty()) {
            Element nearest = ControlFinder.prefer(having, on::isNew).get(0);
            return Verdict.unmet(
                    ofMessages.isOpen() ? Verdict.Answer.UNRESOLVED : Verdict.Answer.FALSE,
                    whyNot(nearest),
                    List.of(nearest));
        }
        // The window's only text, such as a standing warning, is not what the criterion speaks of.
        return ofMessages.answer() == Verdict.Answer.ABSENT
                        && ofMessages.about().stream().noneMatch(on::isNew)
                ? Verdict.absent(text.text())
                : ofMessages;
    }

    private boolean has(Element element) {
        return text.occursIn(element.text()) || text.occursIn(element.name());
    }

    private boolean isInSight(Element element) {
        return !element.is(State.OFFSCREEN) || (on.screen.isOnPage(element) && !on.screen.isFolded(element));
    }

    private boolean isLabelOf(Element element) {
        return Text.bareName(element.name()).equals(Text.bareName(text.text()));
    }

    /** A label proves that its control came up, and never an outcome such as "Saved". */
    private boolean isNews(Element control) {
        boolean isCaption = CAPTIONS.contains(control.role());
        Predicate<Element> same = other -> other.role() == control.role() && isLabelOf(other);
        return (isCaption || LABELLED.contains(control.role()))
                && isLabelOf(control)
                && isInSight(control)
                && on.hasActed()
                && !text.isNumber()
                && Stream.of("outcome.claimed", "success", "success.change")
                        .noneMatch(kind -> Tone.has(text.text(), kind))
                && on.run.initial().elements().stream()
                        .noneMatch(same.and(was -> !was.is(State.OFFSCREEN) || on.screen.isOnPage(control)))
                && on.clicked().noneMatch(same)
                && (!wasTyped() || (isCaption && isConfirmed()));
    }

    /** A suggestion or a preview repeats what was typed before the app has taken it. */
    private boolean wasTyped() {
        return on.run.steps().stream()
                .anyMatch(step ->
                        step.action() instanceof Action.Entry entry && text.occursIn(on.inputs.value(entry.input())));
    }

    private boolean isConfirmed() {
        return on.screen
                .all(field -> Kind.FIELD.test(field) && on.wasEnteredInto(field) && isInSight(field) && has(field))
                .isEmpty();
    }

    /** With a criterion that the element would meet. */
    private String whyNot(Element element) {
        String quoted = '"' + Text.plain(text.text()) + '"';
        String label = '"' + Text.plain(element.name()) + '"';
        if (!isInSight(element)) {
            return "has it, but is out of view. Open or scroll to it first";
        }
        if (Kind.takesInput(element) && element.value() != null && text.occursIn(element.text())) {
            String subject = element.name().isEmpty()
                    ? element.is(State.MULTILINE) ? "The document" : "The field"
                    : "The " + label + " field";
            return (wasTyped() ? "holds it, but text that the run typed" : "holds it, but text that can be edited")
                    + " does not show that the app took it. To check only that it is there, say: " + subject
                    + " contains " + quoted;
        }
        String why = on.clicked().anyMatch(pressed -> pressed.id().equals(element.id()))
                ? "is what the run pressed"
                : on.isNew(element) ? "has it only in its label" : "was there before the run";
        return why + ", which does not count. "
                + switch (element.role()) {
                    case WINDOW, DOCUMENT -> "Say: The title contains " + quoted;
                    case DIALOG -> "Say: The " + label + " dialog is open";
                    case TAB -> "Say: The " + label + " tab is selected";
                    case BUTTON -> "Say: The " + label + " button is shown";
                    case LINK -> "Say: The " + label + " link is shown";
                    case CHECKBOX, RADIO, SWITCH, TOGGLE_BUTTON -> "Say: " + label + " is checked";
                    case TEXT_FIELD -> "Say: The " + label + " field is shown";
                    default -> "Quote a text that the run brings up";
                };
    }
}
