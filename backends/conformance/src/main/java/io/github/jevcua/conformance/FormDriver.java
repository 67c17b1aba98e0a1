package io.github.jevcua.conformance;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The conformance form as a check sees it: through the back end on one side, and through the app's own reports on the other. */
final class FormDriver {
    private static final Duration LAUNCH = Duration.ofSeconds(30);
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final Duration RECHECK = Duration.ofMillis(25);

    /** A check did not get to its end. */
    static final class Ended extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final Report.Verdict verdict;

        Ended(Report.Verdict verdict, String message) {
            super(message);
            this.verdict = verdict;
        }

        Report.Verdict verdict() {
            return verdict;
        }
    }

    private final DesktopBackend backend;
    private final Fixture fixture;
    private @Nullable WindowRef window;

    FormDriver(DesktopBackend backend, Fixture fixture) {
        this.backend = backend;
        this.fixture = fixture;
    }

    static Deadline soon() {
        return Deadline.after(PATIENCE);
    }

    static void expect(boolean holds, String otherwise) {
        if (!holds) {
            throw new Ended(Report.Verdict.FAILED, otherwise);
        }
    }

    void launch() {
        Launch launch = backend.resolve(fixture.launch(), soon());
        window = backend.launch(launch, Deadline.after(LAUNCH));
        expect(
                window.app().id().equals(launch.app().id()),
                "The window belongs to " + window.app().id());
        find("Name", Role.TEXT_FIELD);
    }

    DesktopBackend backend() {
        return backend;
    }

    WindowRef window() {
        return requireNonNull(window);
    }

    Snapshot observe() {
        return backend.observe(window(), soon());
    }

    /** Waits for a control of that name with any of those roles. */
    Element find(String control, Role... roles) {
        return await("a " + List.of(roles) + " called " + control, () -> lookFor(control, roles));
    }

    Optional<Element> lookFor(String control, Role... roles) {
        return observe().elements().stream()
                .filter(element -> List.of(roles).contains(element.role())
                        && element.name().equals(fixture.nameOf(control)))
                .reduce((back, front) -> front);
    }

    void awaitShown(Element element, String what, Predicate<Element> condition) {
        await(
                element.label() + " to show " + what,
                () -> observe().find(element.id()).filter(condition));
    }

    void awaitReport(String name, String value) {
        try {
            await(name + "=" + value, () -> Optional.of(report(name)).filter(value::equals));
        } catch (Ended e) {
            expect(false, "The app reports " + name + "=" + report(name) + ", not " + value);
        }
    }

    /** Does something that the app counts, and waits for the count to rise by one. */
    void expectOneMore(String name, Runnable action) {
        int before = Integer.parseInt("0" + report(name));
        action.run();
        awaitReport(name, String.valueOf(before + 1));
    }

    String report(String name) {
        return fixture.state().getOrDefault(name, "");
    }

    <T> T await(String what, Supplier<Optional<T>> attempt) {
        Deadline deadline = soon();
        for (Optional<T> found = attempt.get(); ; found = attempt.get()) {
            if (found.isPresent()) {
                return found.get();
            }
            if (deadline.expired()) {
                throw new Ended(
                        Report.Verdict.FAILED,
                        "Waited in vain for " + what + ". The window shows "
                                + observe().elements().stream()
                                        .map(Element::label)
                                        .toList());
            }
            backend.awaitChange(window(), observe().revision(), deadline.atMost(RECHECK));
        }
    }

    void click(String control, Role... roles) {
        perform(new Command.Click(find(control, roles)));
    }

    void perform(Command command) {
        expectConfirmed(backend.perform(window(), command, soon()));
    }

    void expectConfirmed(Outcome outcome) {
        if (outcome.effect() == Effect.NOT_SENT && fixture.nativeActionsOnly()) {
            throw new Ended(Report.Verdict.REFUSED, outcome.detail());
        }
        expect(outcome.effect() == Effect.CONFIRMED, outcome.effect() + ": " + outcome.detail());
    }

    void expectEffect(Effect effect, Command command) {
        Outcome outcome = backend.perform(window(), command, soon());
        expect(outcome.effect() == effect, "Expected " + effect + ", but it was " + outcome.effect());
        expect(!outcome.detail().isBlank(), "It gave no reason");
    }

    Capture capture() {
        try {
            return backend.capture(window(), soon());
        } catch (DesktopException e) {
            throw new Ended(
                    fixture.nativeActionsOnly() ? Report.Verdict.REFUSED : Report.Verdict.FAILED,
                    String.valueOf(e.getMessage()));
        }
    }
}
