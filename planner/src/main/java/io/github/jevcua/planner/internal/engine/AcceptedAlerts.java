package io.github.jevcua.planner.internal.engine;

import com.fasterxml.jackson.databind.node.TextNode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Alerts that the judge cannot read, and that the caller has said are good news. One answer covers a whole loop. */
final class AcceptedAlerts {
    private static final String PART = ".alert";
    private static final int MOST_VALUES = 50;
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");

    private final TaskLog log;
    private final Deque<String> values = new ArrayDeque<>();

    /** The alert that kept the latest subtask from being done. */
    volatile @Nullable String doubted;

    AcceptedAlerts(TaskLog log) {
        this.log = log;
    }

    /** Notes the values of a subtask that is about to run, which an alert may repeat. */
    void before(Subtask subtask) {
        doubted = null;
        Stream.concat(
                        subtask.inputs().values().stream(),
                        QUOTED.matcher(subtask.goal()).results().map(quoted -> quoted.group(1)))
                .map(Text::fold)
                .filter(value -> !value.isEmpty())
                .forEach(values::addFirst);
        while (values.size() > MOST_VALUES) {
            values.removeLast();
        }
    }

    /** Logs the doubted alert. It is accepted once the caller has called that step done. */
    void askAbout(StepPath stepPath) {
        String alert = doubted;
        if (alert != null) {
            log.append(new LogEntry.Finished(stepPath.key() + PART, null, TextNode.valueOf(form(alert)), false));
        }
    }

    boolean isAccepted(String alert) {
        List<String> accepted = log.settledByCaller().stream()
                .flatMap(step -> log.finished(step + PART).stream())
                .map(asked -> asked.value().asText())
                .toList();
        return !accepted.isEmpty() && accepted.contains(form(alert));
    }

    /** The alert without the values and numbers that differ from row to row. A zero stays, as "0 saved" is other news. */
    private String form(String alert) {
        String form = Text.fold(alert);
        for (String value : values.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList()) {
            form = form.replaceAll("(?<![\\p{L}\\d])" + Pattern.quote(value) + "(?![\\p{L}\\d])", "#");
        }
        return form.replaceAll("\\d*[1-9]\\d*", "#");
    }
}
