package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Subjects;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the messages that came and went, until the control that caused them is used again. */
public final class PassedMessages {
    private static final int MOST = 50;

    private final Map<String, PassedMessage> byText = new LinkedHashMap<>();
    private @Nullable Snapshot last;

    public List<PassedMessage> all() {
        return List.copyOf(byText.values());
    }

    public void sent(Step step) {
        byText.values().removeIf(passed -> isAlike(passed.cause(), step));
        if (step.action() instanceof Action.Entry) {
            byText.replaceAll((text, passed) -> new PassedMessage(passed.message(), passed.cause(), false));
        }
    }

    /** A page may draw its button anew, so the label counts. */
    private static boolean isAlike(Step earlier, Step later) {
        return earlier.action().equals(later.action())
                || (earlier.action().operation() == later.action().operation()
                        && later.target().isPresent()
                        && earlier.target()
                                .map(Element::label)
                                .equals(later.target().map(Element::label)));
    }

    /** @param cause the last action, if any */
    public void see(@Nullable Step cause, Snapshot next) {
        Snapshot previous = Objects.requireNonNullElse(last, next);
        last = next;
        if (cause == null) {
            return;
        }
        for (Change change :
                previous.elements().equals(next.elements()) ? List.<Change>of() : Change.between(previous, next)) {
            Element was = change.before();
            Element now = change.after();
            if (was != null
                    && isNotice(was, previous)
                    && !cause.before()
                            .find(was.id())
                            .filter(was::meansTheSameAs)
                            .isPresent()) {
                boolean hasGone = now == null || now.text().isBlank() || now.is(State.OFFSCREEN);
                if (now == null || hasGone || !now.text().equals(was.text())) {
                    keep(was.toBuilder().name(AppMessages.text(was, previous)).build(), cause, hasGone);
                }
            }
        }
        next.reply().passed().stream()
                .filter(message -> message.role() != Role.TEXT || Tone.of(message, next) != Tone.UNKNOWN)
                .forEach(message -> keep(message, cause, true));
    }

    private static boolean isNotice(Element element, Snapshot screen) {
        return !element.is(State.OFFSCREEN)
                && Subjects.isMessage(element)
                && screen.ancestors(element).stream().noneMatch(Kind.ITEM)
                && (AppMessages.isLive(element, screen) || Tone.of(element, screen) != Tone.UNKNOWN);
    }

    private void keep(Element message, Step cause, boolean isCurrent) {
        if (!message.text().isBlank() && byText.size() < MOST) {
            Element alone = Element.builder(new ElementId("passed-" + message.id()), message.role())
                    .name(message.text())
                    .hints(message.hints())
                    .build();
            byText.putIfAbsent(message.text(), new PassedMessage(alone, cause, isCurrent));
        }
    }
}
