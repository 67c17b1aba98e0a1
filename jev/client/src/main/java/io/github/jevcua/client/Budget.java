package io.github.jevcua.client;

import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.DecisionException.Kind;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Questions;
import java.util.IntSummaryStatistics;
import java.util.function.IntFunction;

/** A model's limits, in bytes of JSON. */
record Budget(int options, int questions, double stateBytes, double requestBytes) {

    /** Jev's tokenizer is not published. Rows of JSON are reported at about 2 bytes a token; this leaves room. */
    private static final double BYTES_PER_TOKEN = 1.7;

    private static final int SHORTEST_ROW_BYTES = 30;
    private static final int FEWEST_ROWS = 4;

    static Budget of(Limits limits) {
        return new Budget(
                limits.options(),
                limits.questions(),
                limits.stateTokens() * BYTES_PER_TOKEN,
                limits.requestTokens() * BYTES_PER_TOKEN);
    }

    /** Half of what was sent, not of what was allowed: the refusal has shown the allowance to be wrong. */
    Budget halfOf(Questions refused) {
        Size size = Size.of(refused);
        return new Budget(options, questions, size.state / 2.0, size.request / 2.0);
    }

    /** The survey with about as many rows as fit. */
    Survey fit(IntFunction<Survey> withRows) {
        int rows = (int) (stateBytes / SHORTEST_ROW_BYTES);
        while (rows >= FEWEST_ROWS) {
            Survey survey = withRows.apply(rows);
            if (survey.questions().byId().size() > questions) {
                throw new DecisionException(
                        Kind.TOO_LARGE,
                        "The subtask needs " + survey.questions().byId().size() + " questions, and the model takes "
                                + questions + ". Give fewer criteria and values to read.");
            }
            Size size = Size.of(survey.questions());
            double share = Math.min(stateBytes / size.state, requestBytes / size.request);
            if (share >= 1) {
                return survey;
            }
            rows = (int) (Math.min(rows, survey.page().ids().size()) * share * 0.95);
        }
        throw new DecisionException(
                Kind.TOO_LARGE,
                "The request is too large for the model even with the screen cut down. Split the subtask.");
    }

    /** @param state the state with the longest question */
    private record Size(long state, long request) {
        static Size of(Questions questions) {
            long state = Wire.bytes(questions.state()).length;
            IntSummaryStatistics each = questions.byId().values().stream()
                    .mapToInt(question -> Wire.bytes(Wire.encode(question)).length)
                    .summaryStatistics();
            return new Size(state + each.getMax(), state + each.getSum());
        }
    }
}
