package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Step;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Confirms or rejects, on a fresh read, the element that a policy offers as proof of one criterion. */
final class ClaimJudge {
    private static final WordList FAILURE = WordList.load("criteria.txt", "failure");
    private static final WordList ABOUT_A_CONTROL = WordList.load("criteria.txt", "control");
    private static final WordList ACCEPTED = WordList.load("criteria.txt", "accepted");
    private static final WordList BEYOND_CLOSING = WordList.load("criteria.txt", "beyond-closing");
    private static final Set<Role> COMMANDS = EnumSet.of(Role.BUTTON, Role.MENU_ITEM, Role.MENU, Role.LINK);
    private static final Set<Role> SWITCHES = EnumSet.of(Role.CHECKBOX, Role.RADIO, Role.SWITCH, Role.TOGGLE_BUTTON);
    private static final Set<Role> SELECTABLE =
            EnumSet.of(Role.TAB, Role.LIST_ITEM, Role.TREE_ITEM, Role.OPTION, Role.ROW, Role.CELL);
    private static final Pattern UNSAVED_MARK =
            Pattern.compile("^[*•●]|[*•●](?: [-–—] .*)?$|\\bmodified\\b|\\bedited\\b");

    private final Trail trail;
    private final Snapshot fresh;
    private final Subtask subtask;

    ClaimJudge(Trail trail, Subtask subtask) {
        this.trail = trail;
        this.fresh = trail.view().shown();
        this.subtask = subtask;
    }

    Evidence judge(String text, Claim claim) {
        Criterion criterion = new Criterion(text, subtask.inputs().values());
        if (claim instanceof Claim.Shown shown) {
            return shown(text, criterion, shown.element());
        }
        if (claim instanceof Claim.Gone gone) {
            return gone(text, criterion, gone.element());
        }
        return Evidence.of(text, Evidence.Verdict.UNKNOWN, null, ((Claim.Unmet) claim).why());
    }

    /** Whether the claim rests on a message that was there before the run, and never changed. */
    boolean restsOnOldMessage(String text, Claim claim) {
        return claim instanceof Claim.Shown shown
                && !new Criterion(text, List.of()).isNegated()
                && fresh.find(shown.element())
                        .filter(element -> Surroundings.MESSAGES.contains(element.role()) && !isNew(element, fresh))
                        .isPresent();
    }

    private Evidence shown(String text, Criterion criterion, ElementId id) {
        Snapshot where =
                fresh.find(id).isPresent() ? fresh : confirmedDialogWith(id).orElse(fresh);
        Element element = where.find(id).orElse(null);
        if (element == null) {
            return Evidence.of(text, Evidence.Verdict.UNKNOWN, null, "the element offered as proof is not on screen");
        }
        Optional<String> objection = wrongText(criterion, element, where)
                .or(() -> wrongState(criterion, element))
                .or(() -> noProof(criterion, element, where));
        return objection
                .map(why -> Evidence.of(text, Evidence.Verdict.NOT_SATISFIED, element, why))
                .orElse(Evidence.of(
                        text,
                        Evidence.Verdict.SATISFIED,
                        element,
                        reading(element) + (where.equals(fresh) ? "" : " when its dialog was confirmed")));
    }

    /** The screen before the last action, if that action accepted the dialog in which this is a field. */
    private Optional<Snapshot> confirmedDialogWith(ElementId id) {
        return trail.lastStep()
                .filter(ClaimJudge::accepts)
                .map(Step::before)
                .filter(before -> before.find(id)
                        .filter(field ->
                                !Surroundings.MESSAGES.contains(field.role()) && !COMMANDS.contains(field.role()))
                        .map(field -> Surroundings.dialog(field, before).orElse(Surroundings.root(field, before)))
                        .filter(dialog -> fresh.find(dialog.id()).isEmpty())
                        .isPresent());
    }

    private static boolean accepts(Step step) {
        if (step.action() instanceof Action.Press press) {
            return press.chord().key() == Key.ENTER
                    && step.before().focused().filter(ClaimJudge::backsOut).isEmpty();
        }
        return (step.action() instanceof Action.Click || step.action() instanceof Action.DoubleClick)
                && step.target().filter(ClaimJudge::backsOut).isEmpty();
    }

    private static boolean backsOut(Element control) {
        RiskWords words = RiskWords.DEFAULT;
        return control.role() == Role.BUTTON && (words.cancel.has(control.name()) || words.refuse.has(control.name()));
    }

    private Optional<String> wrongText(Criterion criterion, Element element, Snapshot where) {
        if (element.is(State.PASSWORD)) {
            return trail.entryInto(element).isPresent()
                    ? Optional.empty()
                    : Optional.of("a password cannot be read, and none was entered");
        }
        // A combo box's unchosen options, and a window's buttons, are not what it shows.
        List<Element> inside = element.value() != null && !element.text().isEmpty()
                ? List.of()
                : where.descendants(element).stream()
                        .filter(part -> !COMMANDS.contains(part.role()) && !part.is(State.OFFSCREEN))
                        .toList();
        List<String> own = texts(Stream.concat(Stream.of(element), inside.stream()));
        List<String> around = new ArrayList<>(texts(Surroundings.row(element, where).stream()));
        where.ancestors(element).forEach(ancestor -> around.add(Text.fold(ancestor.name())));
        if (criterion
                .number()
                .filter(number -> own.stream().allMatch(shown -> Phrases.isOtherNumber(number, shown))
                        || (element.value() != null && Phrases.isOtherNumber(number, Text.fold(element.text()))))
                .isPresent()) {
            return Optional.of(reading(element) + ", not " + criterion.number().orElseThrow());
        }
        boolean anyShown = criterion.wanted().stream().anyMatch(literal -> occursIn(literal, own));
        for (String literal : criterion.wanted()) {
            if (!occursIn(literal, own)
                    && !((anyShown || criterion.number().isPresent())
                            && (occursIn(literal, around) || namesAnotherControl(literal)))) {
                return Optional.of(reading(element) + ", not " + Text.quote(literal));
            }
        }
        return criterion.unwanted().stream()
                .filter(literal -> occursIn(literal, own)
                        && !(isSwitch(element)
                                || (element.value() != null
                                        && Text.bareName(element.name()).equals(literal))))
                .findFirst()
                .map(literal -> "it still shows " + Text.quote(literal));
    }

    /** As "OK" does in: After "OK" the label reads "Done". */
    private boolean namesAnotherControl(String literal) {
        return trail.steps().stream()
                        .flatMap(step -> step.target().stream())
                        .anyMatch(target -> COMMANDS.contains(target.role())
                                && Text.bareName(target.name()).equals(Text.bareName(literal)))
                && subtask.inputs().values().stream()
                        .noneMatch(input -> Text.fold(input).equals(literal));
    }

    private static Optional<String> wrongState(Criterion criterion, Element element) {
        boolean on = element.is(State.CHECKED) || (!isSwitch(element) && element.is(State.SELECTED));
        boolean stateful = isSwitch(element)
                || (SELECTABLE.contains(element.role())
                        && criterion.text().matches(".*\\b(?:un|de)?(?:selected|active|current|highlighted)\\b.*"));
        return criterion
                .wantsOn(element)
                .filter(wanted -> stateful && (wanted != on || element.is(State.MIXED)))
                .map(wanted -> "it is " + (on ? "on" : "off"));
    }

    private Optional<String> noProof(Criterion criterion, Element element, Snapshot where) {
        boolean outcome = criterion.claimsOutcome(element);
        if (trail.holdsUnprovenText(element)
                || (outcome && trail.entryInto(element).isPresent())) {
            return Optional.of("it only holds the text that was typed, which does not show that the app took it");
        }
        if (outcome && !isSwitch(element) && !isNew(element, where)) {
            return Optional.of("it said the same before the run");
        }
        if (COMMANDS.contains(element.role())
                && !isSwitch(element)
                && !criterion.mentions(ABOUT_A_CONTROL)
                && (outcome || !trail.wasTouched(element))) {
            return Optional.of("it is only a control's label");
        }
        if (Surroundings.MESSAGES.contains(element.role())
                && !criterion.mentions(FAILURE)
                && FAILURE.occursOnlyIn(element.text(), criterion.text())) {
            return Optional.of(reading(element) + ", which reports a failure");
        }
        boolean title = element.parent() == null || element.role() == Role.TAB;
        if (title
                && criterion.text().matches(".*\\bsaved\\b.*")
                && !criterion.text().contains("not saved")
                && UNSAVED_MARK.matcher(Text.fold(element.name())).find()) {
            return Optional.of("the title marks unsaved changes");
        }
        return Optional.empty();
    }

    private boolean isNew(Element element, Snapshot where) {
        return trail.wasTouched(element)
                || (element.parent() != null
                        && where.descendants(element).stream().anyMatch(trail::wasTouched));
    }

    private Evidence gone(String text, Criterion criterion, ElementId id) {
        Snapshot earlier = trail.lastSeenIn(id).orElse(null);
        if (earlier == null) {
            return Evidence.of(text, Evidence.Verdict.UNKNOWN, null, "the element said to be gone was never on screen");
        }
        Element element = earlier.find(id).orElseThrow();
        return whyNotGone(criterion, element, earlier)
                .map(why -> Evidence.of(text, Evidence.Verdict.NOT_SATISFIED, element, why))
                .orElse(Evidence.of(text, Evidence.Verdict.SATISFIED, element, "is gone"));
    }

    private Optional<String> whyNotGone(Criterion criterion, Element element, Snapshot earlier) {
        boolean container = element.parent() == null || element.role() == Role.DIALOG;
        boolean stillThere = fresh.elements().stream()
                .anyMatch(now -> now.id().equals(element.id())
                        ? !(now.role() == Role.MENU && element.is(State.MODAL) && !now.is(State.MODAL))
                        : !element.name().isEmpty()
                                && now.role() == element.role()
                                && now.name().equals(element.name())
                                && Objects.equals(now.value(), element.value()));
        if (stillThere || fresh.mayBeIncomplete()) {
            return Optional.of("it is still there, or may be");
        }
        boolean accepted = container
                && criterion.mentions(ACCEPTED)
                && trail.lastStep().filter(ClaimJudge::accepts).isPresent();
        if (!criterion.claimsAbsence()
                || (container && criterion.mentions(BEYOND_CLOSING))
                || (criterion.mentions(ACCEPTED) && container && !accepted)) {
            return Optional.of("its going does not show this");
        }
        if (!container && fresh.find(Surroundings.root(element, earlier).id()).isEmpty()) {
            return Optional.of("its whole window went, which does not show this");
        }
        Action last = trail.lastStep().map(Step::action).orElse(null);
        if (fresh.closed() && (last == null || last instanceof Action.Entry || last instanceof Action.Scroll)) {
            return Optional.of("the window closed by itself, so the app may have crashed");
        }
        if (!container && last instanceof Action.Scroll) {
            return Optional.of("it may only have scrolled out of view");
        }
        return Optional.empty();
    }

    private static boolean isSwitch(Element element) {
        return SWITCHES.contains(element.role()) || element.is(State.CHECKABLE);
    }

    private static String reading(Element element) {
        if (isSwitch(element)) {
            return element.is(State.CHECKED) ? "is on" : "is off";
        }
        if (element.is(State.PASSWORD)) {
            return "was filled in";
        }
        return "shows " + Text.quote(element.text()) + (element.is(State.SELECTED) ? ", selected" : "");
    }

    private static List<String> texts(Stream<Element> elements) {
        return elements.flatMap(element -> Stream.of(element.name(), element.description(), element.text()))
                .map(Text::fold)
                .toList();
    }

    private static boolean occursIn(String literal, List<String> texts) {
        String bare = Text.bareName(literal);
        return texts.stream()
                .anyMatch(text ->
                        Phrases.occurs(literal, text) || Text.bareName(text).equals(bare));
    }
}
