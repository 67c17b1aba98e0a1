package io.github.jevcua.runtime;

import static io.github.jevcua.runtime.Contradictions.isSwitch;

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
import io.github.jevcua.language.internal.lexicon.WordList;
import io.github.jevcua.runtime.internal.safety.RiskWords;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Confirms or rejects, on a fresh read, the element that a policy offers as proof of one criterion. */
final class ClaimJudge {
    private static final WordList FAILURE = WordList.load(ClaimJudge.class, "criteria.txt", "failure");
    private static final WordList ABOUT_A_CONTROL = WordList.load(ClaimJudge.class, "criteria.txt", "control");
    private static final Set<Role> COMMANDS = EnumSet.of(Role.BUTTON, Role.MENU_ITEM, Role.MENU, Role.LINK);
    private static final WordList A_FIELD = WordList.load(ClaimJudge.class, "criteria.txt", "field");
    private static final WordList NOT_A_FIELD = WordList.load(ClaimJudge.class, "criteria.txt", "not-a-field");
    private static final Pattern TITLE = Pattern.compile("^(?:the )?(?:\\S+ )?title(?: ?bar)? (?!field|box|input)");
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
            return new GoneJudge(trail, this::namesAnotherControl).judge(text, criterion, gone.element());
        }
        return Evidence.of(text, Evidence.Verdict.UNKNOWN, null, ((Claim.Unmet) claim).why());
    }

    /** Whether the claim rests on a message that was there before the run, and never changed. */
    boolean restsOnOldMessage(String text, Claim claim) {
        Criterion criterion = new Criterion(text, subtask.inputs().values());
        return claim instanceof Claim.Shown shown
                && !criterion.isNegated()
                && fresh.find(shown.element())
                        .filter(element -> witnesses(criterion, element, fresh).stream()
                                .allMatch(part -> Surroundings.MESSAGES.contains(part.role()) && !isNew(part, fresh)))
                        .isPresent();
    }

    /** The parts of a container that show the wanted text, else the element itself. */
    private static List<Element> witnesses(Criterion criterion, Element element, Snapshot where) {
        Predicate<Element> showsIt =
                part -> criterion.wanted().stream().anyMatch(literal -> occursIn(literal, texts(Stream.of(part))));
        List<Element> parts =
                inside(criterion, element, where).stream().filter(showsIt).toList();
        return parts.isEmpty() || showsIt.test(element) ? List.of(element) : parts;
    }

    /** A combo box's unchosen options, a window's keys and buttons, and what is under a title are not what it shows. */
    private static List<Element> inside(Criterion criterion, Element element, Snapshot where) {
        if ((element.value() != null && !element.text().isEmpty())
                || (element.parent() == null && TITLE.matcher(criterion.text()).find())) {
            return List.of();
        }
        return where.descendants(element).stream()
                .filter(part -> !COMMANDS.contains(part.role())
                        && !part.is(State.OFFSCREEN)
                        && !isOnlyAKey(criterion, part)
                        && (part.role() != Role.TEXT
                                || where.ancestors(part).stream()
                                        .takeWhile(up -> !up.equals(element))
                                        .noneMatch(up -> up.role() == Role.BUTTON || isOnlyAKey(criterion, up))))
                .toList();
    }

    /** Some keypads are made of toggle buttons. */
    private static boolean isOnlyAKey(Criterion criterion, Element element) {
        return element.role() == Role.TOGGLE_BUTTON
                && !criterion.mentions(ABOUT_A_CONTROL)
                && criterion.clauses().stream()
                        .allMatch(clause -> clause.wantsOn(element).isEmpty())
                && (criterion.number().isPresent() || !element.is(State.CHECKED));
    }

    private Evidence shown(String text, Criterion criterion, ElementId id) {
        Snapshot where =
                fresh.find(id).isPresent() ? fresh : confirmedDialogWith(id).orElse(fresh);
        Element element = where.find(id).orElse(null);
        if (element == null) {
            return Evidence.of(text, Evidence.Verdict.UNKNOWN, null, "the element offered as proof is not on screen");
        }
        Optional<String> objection = wrongText(criterion, element, where)
                .or(() -> new Contradictions(criterion, where, fresh).of(element))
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

    static boolean accepts(Step step) {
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
        List<String> own = texts(Stream.concat(Stream.of(element), inside(criterion, element, where).stream()));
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

    private Optional<String> noProof(Criterion criterion, Element element, Snapshot where) {
        boolean outcome = criterion.claimsOutcome(element);
        List<Element> witnesses = witnesses(criterion, element, where);
        if (witnesses.stream()
                .allMatch(part -> trail.holdsUnprovenText(part)
                        || (trail.entryInto(part).isPresent() && (outcome || isMeantElsewhere(criterion, part))))) {
            return Optional.of("it only holds the text that was typed, which does not show that the app took it");
        }
        if (outcome && !isSwitch(element) && !isNew(element, where)) {
            return Optional.of("it said the same before the run");
        }
        if (isOnlyAKey(criterion, element)
                || (COMMANDS.contains(element.role())
                        && !isSwitch(element)
                        && !criterion.mentions(ABOUT_A_CONTROL)
                        && (outcome || !trail.wasTouched(element)))) {
            return Optional.of("it is only a control's label");
        }
        if (witnesses.stream().allMatch(part -> reportsFailure(criterion, part))) {
            return Optional.of(reading(witnesses.get(0)) + ", which reports a failure");
        }
        boolean title = element.parent() == null || element.role() == Role.TAB;
        if (title
                && criterion.clauses().stream().anyMatch(ClaimJudge::wantsNoUnsavedMark)
                && UNSAVED_MARK.matcher(Text.fold(element.name())).find()) {
            return Optional.of("the title marks unsaved changes");
        }
        return Optional.empty();
    }

    /** As in: The list shows "Milk", while only the field above the list does. */
    private static boolean isMeantElsewhere(Criterion criterion, Element typedInto) {
        return typedInto.role() == Role.TEXT_FIELD
                && typedInto.cell() == null
                && !criterion.mentions(A_FIELD)
                && criterion.mentionsBeside(typedInto, NOT_A_FIELD)
                && criterion.clauses().stream().noneMatch(clause -> clause.names(typedInto));
    }

    static boolean reportsFailure(Criterion criterion, Element element) {
        return Surroundings.MESSAGES.contains(element.role())
                && !criterion.mentions(FAILURE)
                && FAILURE.occursOnlyIn(element.text(), criterion.text());
    }

    private static boolean wantsNoUnsavedMark(Criterion.Clause clause) {
        return clause.prose().matches(".*\\b(?:asterisk|unsaved|modified)\\b.*")
                ? clause.isNegated() || clause.saysGone()
                : clause.text().matches(".*\\bsaved\\b.*") && !clause.text().contains("not saved");
    }

    private boolean isNew(Element element, Snapshot where) {
        return trail.wasTouched(element)
                || (element.parent() != null
                        && where.descendants(element).stream().anyMatch(trail::wasTouched));
    }

    static String reading(Element element) {
        if (isSwitch(element)) {
            return element.is(State.CHECKED) ? "is on" : "is off";
        }
        if (element.is(State.PASSWORD)) {
            return "was filled in";
        }
        return "shows " + Text.quote(element.text()) + (element.is(State.SELECTED) ? ", selected" : "");
    }

    static List<String> texts(Stream<Element> elements) {
        return elements.flatMap(element -> Stream.of(element.name(), element.description(), element.text()))
                .map(Text::fold)
                .toList();
    }

    static boolean occursIn(String literal, List<String> texts) {
        // A sentence's full stop or comma often slips inside its last quotation.
        String phrase = literal.replaceFirst("(?<=[\\p{L}\\p{N}])[.,]$", "");
        String bare = Text.bareName(phrase);
        return texts.stream()
                .anyMatch(text ->
                        Phrases.occurs(phrase, text) || Text.bareName(text).equals(bare));
    }
}
