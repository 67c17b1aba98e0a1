package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.internal.Text;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Works one window through the back end, waiting for controls as a test needs them. */
record Driver(DesktopBackend backend, WindowRef window) {
    static <T> T eventually(Supplier<Optional<T>> attempt) {
        return eventually(attempt, () -> "nothing");
    }

    static <T> T eventually(Supplier<Optional<T>> attempt, Supplier<String> seen) {
        AtomicReference<T> found = new AtomicReference<>();
        BooleanSupplier present = () ->
                attempt.get().map(value -> found.compareAndSet(null, value)).orElse(false);
        if (!new ChangeCounter().until(present, Duration.ofMillis(20), TestDesktop.soon())) {
            throw new AssertionError("Waited in vain. Last seen: " + seen.get());
        }
        return found.get();
    }

    Snapshot observe() {
        return backend.observe(window, TestDesktop.soon());
    }

    /** The front one that fits. */
    Element find(Predicate<Element> wanted) {
        return eventually(
                () -> observe().elements().stream().filter(wanted).reduce((back, front) -> front), this::dump);
    }

    Element find(Role role, String name) {
        return find(element ->
                element.role() == role && Text.bareName(element.name()).equals(Text.bareName(name)));
    }

    Outcome attempt(Command command) {
        return backend.perform(window, command, TestDesktop.soon());
    }

    Outcome perform(Command command) {
        Outcome outcome = attempt(command);
        assertThat(outcome.effect()).as(outcome.detail()).isEqualTo(Effect.CONFIRMED);
        return outcome;
    }

    Outcome click(Role role, String name) {
        return perform(new Command.Click(find(role, name)));
    }

    void type(Element field, String text) {
        perform(new Command.Type(field, text, false));
    }

    void press(String chord) {
        perform(new Command.Press(null, Chord.parse(chord)));
    }

    String dump() {
        Snapshot snapshot = observe();
        return snapshot.elements().stream()
                .map(element -> " ".repeat(snapshot.ancestors(element).size()) + element.label()
                        + (element.value() == null ? "" : " = " + Text.quote(element.value())) + " " + element.states())
                .collect(Collectors.joining("\n"));
    }
}
