package io.github.jevcua.langchain4j.internal.tools;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool.Call;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import java.util.List;
import java.util.function.Predicate;

/** Runs a subtask. One that ends unfinished is a result, not a tool error. */
public final class SubtaskTool {
    static final String THEN_OBSERVE = "then_observe";

    private SubtaskTool() {}

    public static Call read(String arguments) {
        Payload all = Payload.parse(arguments, "the subtask");
        Predicate<String> isOwn = name -> Text.letters(name).equals(Text.letters(THEN_OBSERVE));
        Subtask subtask = Subtask.fromJson(all.keeping(isOwn.negate()).json());
        boolean observes = all.keeping(isOwn)
                .withFields(List.of(THEN_OBSERVE))
                .get(THEN_OBSERVE)
                .flag();
        return (session, options) -> {
            SubtaskResult result = session.run(subtask, options.build());
            String outline = observes && result.complete() ? outline(session, options.build()) : result.outline();
            return SubtaskReply.of(result, subtask.steps().size(), outline);
        };
    }

    /** The work is done, so a look that fails must not turn the reply into an error. */
    private static String outline(Session session, RunOptions options) {
        try {
            return session.outline(null, "", 0, options);
        } catch (DesktopException e) {
            return String.valueOf(e.getMessage());
        }
    }
}
