package io.github.jevcua.conformance;

import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.stream.Collectors;

/** The results of the checks, in the order in which they ran. */
public record Report(List<Result> results) {
    /** How a check ended. More may be added. */
    public enum Verdict {
        PASSED,
        /** The back end said that it cannot send the action, where the fixture allows that. */
        REFUSED,
        FAILED,
        /** It needs a {@link Capability} that the fixture says the back end lacks. */
        SKIPPED
    }

    /** @param detail what went wrong; empty if it passed */
    public record Result(String check, Verdict verdict, String detail) {}

    public Report {
        results = List.copyOf(results);
    }

    public List<Result> failures() {
        return results.stream()
                .filter(result -> result.verdict() == Verdict.FAILED)
                .toList();
    }

    public boolean passed() {
        return failures().isEmpty();
    }

    /** One line a check. */
    @Override
    public String toString() {
        return results.stream()
                .map(result -> "%-7s %s%s"
                        .formatted(
                                result.verdict(),
                                result.check(),
                                result.detail().isEmpty() ? "" : ": " + Text.plain(result.detail())))
                .collect(Collectors.joining("\n"));
    }
}
