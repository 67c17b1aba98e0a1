package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.language.internal.lexicon.WordList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges a button as the answer to what its dialog, or the text above it, asks or warns of. */
final class DialogAnswers {
    private static final Set<Role> FORM_CONTROLS = Roles.with(Roles.INPUTS, Role.TAB);
    private static final int CONTROLS_OF_A_QUESTION = 2;

    /** A sentence that asks. A full stop ends a sentence only before a space, as file names hold them too. */
    private static final Pattern ASKING =
            Pattern.compile("(?:^|(?<=[?？!。]|\\.\\s))(?:[^?？!。.]|\\.(?!\\s)){1,300}+[?？]");

    private final RiskWords words;
    private final WordList saving;
    private final WordList replace;
    private final Layout layout;
    private final Snapshot snapshot;

    DialogAnswers(RiskWords words, Layout layout) {
        this.words = words;
        this.saving = words.section("saving");
        this.replace = words.section("replace");
        this.layout = layout;
        this.snapshot = layout.snapshot;
    }

    /** What the text around a control that commits says of it, in a dialog or not. */
    Set<Risk> ofGoingAhead(Element control, String label) {
        List<Element> scope = layout.scope(control);
        boolean isTheOnlyWay = scope.size() < layout.page(control).size()
                && scope.stream()
                        .filter(other -> other.role() == Role.BUTTON && !other.equals(control))
                        .allMatch(other -> words.declines(layout.label(other)));
        String text = (isTheOnlyWay ? scope.stream().filter(layout::isStatement) : layout.leadIn(control).stream())
                .map(Element::text)
                .collect(Collectors.joining(" . "));
        Set<Risk> risks = EnumSet.noneOf(Risk.class);
        if (saving.occursIn(label)) {
            return risks;
        }
        List<String> asked = questionsIn(text);
        boolean agrees = words.affirm.occursIn(label);
        if (words.says("irreversible", text + " . " + control.description())
                && !(agrees && !asked.isEmpty() && asked.stream().allMatch(this::offersToSave))) {
            risks.add(Risk.DELETE);
        }
        if (agrees && layout.dialog(control).isEmpty()) {
            asked.stream().filter(one -> !offersToSave(one)).forEach(one -> risks.addAll(words.ofLabel(one)));
            if (asked.isEmpty() && isTheOnlyWay && isPrompt(scope)) {
                risks.addAll(words.ofQuestion(text));
            }
        }
        return risks;
    }

    /** A box with a way to back out and nothing to fill in asks as a dialog does, whatever its role. */
    private boolean isPrompt(List<Element> scope) {
        return scope.stream().noneMatch(member -> FORM_CONTROLS.contains(member.role()))
                && scope.stream().anyMatch(member -> member.role() == Role.BUTTON && words.cancel.has(member.name()));
    }

    /** Where the only answers are Close and Cancel, Close is the one that goes ahead. */
    boolean agreesByClosing(Element dialog) {
        List<String> others =
                answers(dialog).filter(label -> !words.dismiss.has(label)).toList();
        return !others.isEmpty()
                && others.stream().allMatch(words.cancel::has)
                && !words.ofQuestion(dialog.name() + " . " + wording(dialog)).isEmpty()
                && !hasField(dialog);
    }

    Set<Risk> ofAnswering(Element dialog, String answer) {
        // In a settings dialog the labels describe options, and only the title says what OK does.
        boolean question = snapshot.descendants(dialog).stream()
                        .filter(element -> FORM_CONTROLS.contains(element.role()))
                        .count()
                <= CONTROLS_OF_A_QUESTION;
        String text = dialog.name() + (question ? " . " + dialog.description() + " . " + wording(dialog) : "");
        List<String> asked = questionsIn(text);
        if (words.refuses(answer)) {
            return saving.occursIn(asked.isEmpty() ? text : String.join(" ", asked)) ? Set.of(Risk.DELETE) : Set.of();
        }
        if (question
                && replace.occursIn(answer)
                && (!hasField(dialog) || words.ofQuestion(text).contains(Risk.OVERWRITE))) {
            return Set.of(Risk.OVERWRITE);
        }
        // Where the dialog only asks, any answer that does not back out agrees, whatever its label.
        boolean onlyAsks = question && (!hasField(dialog) || (!asked.isEmpty() && hasOneWayOn(dialog)));
        if (!words.affirm.occursIn(answer)
                && (!onlyAsks || (asked.isEmpty() && words.section("looks").has(answer)))) {
            return Set.of();
        }
        Set<Risk> risks = words.ofQuestion(text);
        if (words.says("cookies", text) && offersConsent(dialog)) {
            // A notice about cookies tells of sharing, and of revoking consent. Only its title and questions count.
            risks.retainAll(words.ofQuestion(dialog.name() + " . " + String.join(" ", asked)));
        }
        if (question && !hasField(dialog) && replace.occursIn(text)) {
            risks.add(Risk.OVERWRITE);
        }
        if (asked.stream().anyMatch(sentence -> words.says("bin", sentence))) {
            risks.add(Risk.DELETE);
        }
        boolean saves = saving.occursIn(answer)
                ? saving.occursIn(text)
                : !asked.isEmpty() && asked.stream().allMatch(this::offersToSave);
        if (saves && words.affirm.occursIn(answer)) {
            // Yes to "Save changes before closing? They will be lost otherwise" loses nothing.
            risks.removeAll(Set.of(Risk.CLOSE, Risk.DELETE));
        }
        return risks;
    }

    private boolean hasOneWayOn(Element dialog) {
        return answers(dialog).filter(label -> !words.declines(label)).count() == 1;
    }

    private boolean offersConsent(Element dialog) {
        return answers(dialog).anyMatch(label -> words.says("consent", label));
    }

    private Stream<String> answers(Element dialog) {
        return snapshot.descendants(dialog).stream()
                .filter(element -> element.role() == Role.BUTTON)
                .map(layout::label);
    }

    private boolean offersToSave(String sentence) {
        return saving.occursIn(sentence) && !words.ofLabel(sentence).contains(Risk.DELETE);
    }

    String wording(Element dialog) {
        return snapshot.descendants(dialog).stream()
                .filter(Layout::isWording)
                .filter(element -> snapshot.ancestors(element).stream()
                        .noneMatch(up -> up.role() == Role.BUTTON || Layout.ITEMS.contains(up.role())))
                .map(Element::text)
                .collect(Collectors.joining(" . "));
    }

    private boolean hasField(Element dialog) {
        return snapshot.descendants(dialog).stream().anyMatch(element -> element.can(Operation.TYPE_TEXT));
    }

    private static List<String> questionsIn(String text) {
        return ASKING.matcher(text).results().map(MatchResult::group).toList();
    }
}
