package io.github.jevcua.runtime;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Reply;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.flow.StepWatch;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks at one window. */
final class Eyes {
    /** A tree can take this long to fill after its app first hears from a reader. */
    private static final Duration COLD_TREE = Duration.ofMillis(2500);

    private final Turn turn;
    private final Binding binding;
    private final WindowRef window;
    private final Redactor redactor;
    private final StepWatch watch;

    /** The last look, before any narrowing, and how many secrets were known then. */
    private @Nullable View whole;

    private int secretsMasked;
    private Consumer<Snapshot> onLook = shown -> {};

    Eyes(Visit visit, Binding binding) {
        this.turn = visit.turn;
        this.binding = binding;
        this.window = binding.window();
        this.redactor = visit.journal.redactor;
        this.watch = visit.watch;
    }

    WindowRef window() {
        return window;
    }

    void onLook(Consumer<Snapshot> listener) {
        onLook = listener;
    }

    boolean isScopedToPane() {
        return binding.pane() != null;
    }

    /** The first look of a run, which waits for the tree to fill and names an app that has none. */
    View firstLook() {
        Snapshot raw = turn.call((backend, deadline) -> backend.observe(window, deadline));
        Deadline patience = Deadline.after(COLD_TREE);
        while (raw.elements().size() == 1) {
            if (patience.expired()) {
                throw new Halt(
                        ReasonCode.DESKTOP_ERROR,
                        Text.quote(window.app().name()) + " shows no accessibility tree. "
                                + turn.call((backend, deadline) -> backend.explainEmptyTree(window, deadline)));
            }
            awaitChange(raw.revision(), patience);
            raw = turn.call((backend, deadline) -> backend.observeAfresh(window, deadline));
        }
        return view(raw);
    }

    View look() {
        return view(turn.call((backend, deadline) -> backend.observe(window, deadline)));
    }

    View lookAfresh() {
        return view(turn.call((backend, deadline) -> backend.observeAfresh(window, deadline)));
    }

    /** The revision once it has passed {@code since}, or {@code since} if {@code until} comes first. */
    long awaitChange(long since, Deadline until) {
        return turn.call((backend, deadline) -> backend.awaitChange(window, since, deadline.atMost(until.remaining())));
    }

    private View view(Snapshot raw) {
        View all = whole(raw);
        Reply reply = raw.reply();
        List<Element> passed = reply.passed().stream()
                .map(message -> Element.builder(message.id(), message.role())
                        .name(redactor.mask(message.text()))
                        .hints(message.hints())
                        .build())
                .toList();
        Snapshot masked = all.shown()
                .withLanguage(raw.language())
                .withReply(new Reply(reply.pending(), reply.refusal(), reply.refusedAChange(), passed));
        Pane pane = binding.pane();
        View view = new View(raw, all.judged(), watch.narrow(pane == null ? masked : pane.narrow(masked)));
        onLook.accept(view.shown());
        return view;
    }

    /** Most looks find the window as it was, and need not name and mask it again. */
    private View whole(Snapshot raw) {
        View last = whole;
        if (last != null
                && secretsMasked == redactor.secretsKnown()
                && last.raw().truncated() == raw.truncated()
                && last.raw().elements().equals(raw.elements())) {
            return new View(
                    raw, last.judged().atRevision(raw.revision()), last.shown().atRevision(raw.revision()));
        }
        Snapshot judged = NeighbourLabels.apply(raw);
        secretsMasked = redactor.secretsKnown();
        whole = new View(
                raw,
                judged,
                redactor.mask(judged.withElements(
                        judged.elements().stream().map(Secrets::withoutPassword).toList())));
        return whole;
    }
}
