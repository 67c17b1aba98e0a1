package io.github.jevcua.runtime.internal.outline;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.verify.AppMessages;
import io.github.jevcua.runtime.internal.verify.RunRecord;
import io.github.jevcua.runtime.internal.verify.ValueJudge;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a run brought up, which its criteria may not speak of: dialogs, windows, messages, and entries not yet saved. */
public final class RunNews {
    private static final int MOST_MESSAGES = 3;
    private static final int LONGEST = 160;

    private RunNews() {}

    public static Stream<String> onScreen(RunRecord run) {
        Snapshot now = run.latest();
        Stream<String> dialogs = now.elements().stream()
                .filter(element -> element.role() == Role.DIALOG
                        && !element.is(State.OFFSCREEN)
                        && run.initial().find(element.id()).isEmpty())
                .map(dialog -> "The " + dialog.label() + " is open.");
        Stream<String> shown = now.elements().stream()
                .filter(element -> element.role() == Role.ALERT || element.role() == Role.STATUS)
                .filter(message -> run.wasTouched(message)
                        || now.descendants(message).stream().anyMatch(run::wasTouched))
                .map(message -> AppMessages.text(message, now));
        Stream<String> messages = Stream.concat(
                        run.passed().stream().map(passed -> passed.message().text()), shown)
                .filter(text -> !text.isBlank())
                .distinct()
                .limit(MOST_MESSAGES)
                .map(text -> "The app said " + ControlText.quote(text, LONGEST) + ".");
        return Stream.concat(dialogs, messages);
    }

    /** @param fields those with entries that no button or key has sent yet */
    public static Optional<String> unsaved(List<Element> fields, Snapshot now, Predicate<Element> saves) {
        if (now.closed()) {
            return Optional.empty();
        }
        if (ValueJudge.isUnsaved(now.elements().get(0))) {
            return Optional.of("The title marks unsaved changes.");
        }
        return now.elements().stream()
                .filter(button -> Kind.BUTTON.test(button)
                        && button.can(Operation.CLICK)
                        && !button.is(State.DISABLED)
                        && saves.test(button))
                .filter(button -> fields.stream().anyMatch(field -> belongTogether(field, button, now)))
                .findFirst()
                .map(button -> "The " + button.label() + " has not been pressed since the last entry.");
    }

    private static boolean belongTogether(Element field, Element button, Snapshot now) {
        String region = field.hints().region();
        String other = button.hints().region();
        return now.find(field.id()).isPresent()
                && (region.startsWith(other) || other.startsWith(region))
                && ControlContext.root(field, now)
                        .id()
                        .equals(ControlContext.root(button, now).id());
    }
}
