package io.github.jevcua.swing.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.swingagent.internal.Answer;
import io.github.jevcua.swingagent.internal.Request;
import io.github.jevcua.swingagent.internal.Request.Verb;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One of the platform's windows, as the agent in its app knows it.
 *
 * @param id the agent's id for it
 */
record SwingWindow(WindowRef ref, AgentConnection agent, String id) {
    private record Candidate(String id, double distance) {}

    /** The agent's window with the title of {@code outline}; of several, the one that is clearly nearest to it. */
    static Optional<SwingWindow> find(WindowRef ref, Element outline, AgentConnection agent, Deadline deadline) {
        Bounds place = Objects.requireNonNullElse(outline.bounds(), Geometry.NOWHERE);
        List<Candidate> nearest = checked(agent.ask(new Request(Verb.WINDOWS, ""), deadline)).nodes.stream()
                .filter(node -> Text.fold(node.name).equals(Text.fold(outline.name())))
                .map(node -> new Candidate(
                        node.id,
                        Math.hypot(
                                place.centerX() - node.bounds.getCenterX(),
                                place.centerY() - node.bounds.getCenterY())))
                .sorted(Comparator.comparingDouble(Candidate::distance))
                .toList();
        // The two sides count a window's frame differently, so only a clear lead tells two apart.
        if (nearest.size() > 1 && nearest.get(1).distance <= 2 * nearest.get(0).distance) {
            return Optional.empty();
        }
        return nearest.stream().findFirst().map(window -> new SwingWindow(ref, agent, window.id));
    }

    SwingReading read(Deadline deadline) {
        try {
            return new SwingReading(ref.app().name(), checked(agent.ask(new Request(Verb.READ, id), deadline)));
        } catch (DesktopException e) {
            return new SwingReading(ref.app().name(), ended(e));
        }
    }

    long awaitChange(long since, Deadline deadline) {
        try {
            return Math.max(since, agent.waitFor(new Request(Verb.AWAIT, id, "", since, 0), deadline).revision);
        } catch (DesktopException e) {
            return ended(e).revision;
        }
    }

    private static Answer ended(DesktopException e) {
        if (e.code() != ReasonCode.WINDOW_CLOSED) {
            throw e;
        }
        Answer nothing = new Answer();
        nothing.revision = Long.MAX_VALUE;
        return nothing;
    }

    private static Answer checked(Answer answer) {
        if (!answer.failure.isEmpty()) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, Text.plain(answer.failure));
        }
        return answer;
    }
}
