package io.github.jevcua.client.internal.questions;

import io.github.jevcua.client.internal.http.WireFormat;
import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.DecisionException.Kind;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Questions;
import java.util.IntSummaryStatistics;
import java.util.function.IntFunction;

/** A model's limits, in bytes of JSON. */
public record RequestBudget(int options, int questions, double stateBytes, double requestBytes) {

    /** Jev's tokenizer is not published. Rows of JSON are reported at about 2 bytes a token; this leaves room. */
    private static final double BYTES_PER_TOKEN = 1.7;

    private static final int SHORTEST_ROW_BYTES = 30;
    private static final int FEWEST_ROWS = 4;

    public static RequestBudget of(Limits limits) {
        return new RequestBudget(
                limits.options(),
                limits.questions(),
                limits.stateTokens() * BYTES_PER_TOKEN,
                limits.requestTokens() * BYTES_PER_TOKEN);
    }

    /** Half of what was sent, not of what was allowed: the refusal has shown the allowance to be wrong. */
    public RequestBudget halfOf(Questions refused) {
        Size size = Size.of(refused);
        return new RequestBudget(options, questions, size.state / 2.0, size.request / 2.0);
    }

    /** The questions, with about as many rows as fit. */
    public StepQuestions fit(IntFunction<StepQuestions> withRows) {
        int rows = (int) (stateBytes / SHORTEST_ROW_BYTES);
        while (rows >= FEWEST_ROWS) {
            StepQuestions asked = withRows.apply(rows);
            if (asked.questions.byId().size() > questions) {
                throw new DecisionException(
                        Kind.TOO_LARGE,
                        "The subtask needs " + asked.questions.byId().size() + " questions, and the model takes "
                                + questions + ". Give fewer criteria and values to read.");
            }
            Size size = Size.of(asked.questions);
            double share = Math.min(stateBytes / size.state, requestBytes / size.request);
            if (share >= 1) {
                return asked;
            }
            rows = (int) (Math.min(rows, asked.part.ids().size()) * share * 0.95);
        }
        throw new DecisionException(
                Kind.TOO_LARGE,
                "The request is too large for the model even with the screen cut down. Split the subtask.");
    }

    /** @param state the state with the longest question */
    private record Size(long state, long request) {
        static Size of(Questions questions) {
            long state = WireFormat.bytes(questions.state()).length;
            IntSummaryStatistics each = questions.byId().values().stream()
                    .mapToInt(question -> WireFormat.bytes(WireFormat.encode(question)).length)
                    .summaryStatistics();
            return new Size(state + each.getMax(), state + each.getSum());
        }
    }
}
