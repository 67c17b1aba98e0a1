package io.github.jevcua.runtime.internal.verify;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.WordList;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.runtime.internal.screen.ControlContext;

/** Tells the actions that hand something to the app from those that back out, or only move about. */
public final class Presses {
    private static final WordList BACKS_OUT = WordList.load(Lexicon.class, "news.txt", "backs-out");

    private Presses() {}

    /** Enter, or a click on a button. */
    public static boolean maySubmit(Step step) {
        return step.action() instanceof Action.Press press
                ? press.chord().key() == Key.ENTER
                : step.action() instanceof Action.Click
                        && step.target()
                                .filter(target -> target.role() == Role.BUTTON)
                                .isPresent();
    }

    /** Whether it confirmed something, and did not back out. */
    static boolean accepts(Step step) {
        if (step.action() instanceof Action.Press press) {
            return press.chord().key() == Key.ENTER
                    && step.before().focused().filter(Presses::backsOut).isEmpty();
        }
        return step.target()
                .filter(target -> !(step.action() instanceof Action.Scroll)
                        && Kind.BUTTON.or(Kind.ITEM).test(target)
                        && !backsOut(target))
                .isPresent();
    }

    static boolean backsOut(Element control) {
        return control.role() == Role.BUTTON
                && (Lexer.read(control.name()).is(words("refusal")) || BACKS_OUT.has(control.name()));
    }

    static boolean saves(Step step) {
        return step.action() instanceof Action.Press press
                ? press.chord().key() == Key.S && !press.chord().modifiers().isEmpty()
                : step.action() instanceof Action.Click
                        && step.target()
                                .filter(target -> Lexer.read(target.name()).startsWith(Words.of("save")))
                                .isPresent();
    }

    static boolean isCommand(Element control) {
        return control.role() != Role.OPTION && Lexer.read(control.name()).startsWith(Verb.COMMAND.wordings());
    }

    /** Whether it may hand a form to the app. */
    public static boolean commits(Action action, Snapshot screen) {
        if (action instanceof Action.Press press) {
            Key key = press.chord().key();
            boolean isHeld = press.chord().modifiers().stream().anyMatch(modifier -> modifier != Modifier.SHIFT);
            return key == Key.ENTER
                    || key.name().matches("F\\d+")
                    || (isHeld && key.name().matches("[A-Z]") && !key.name().matches("[ACVXYZ]"))
                    || (key == Key.SPACE
                            && screen.focused()
                                    .filter(focused -> focused.role() == Role.BUTTON)
                                    .isPresent());
        }
        return (action instanceof Action.Click || action instanceof Action.DoubleClick)
                && ControlContext.target(action, screen)
                        .filter(control -> !Kind.opens(control) && !Kind.isCheckable(control) && !backsOut(control))
                        .filter(control -> !(Kind.takesInput(control)
                                || Kind.TAB.or(Kind.ITEM).or(Kind.HEADER).test(control)
                                || control.role() == Role.MENU))
                        .isPresent();
    }
}
