package io.github.jevcua.core.host;

import io.github.jevcua.core.Risk;
import io.github.jevcua.core.internal.Ordered;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An action that waits for approval. It holds no secret. Only the runtime makes these.
 *
 * @param action such as {@code CLICK button "Send"}
 * @param reason why it is asked about
 * @param context what the caller gave to tell its runs apart, such as the user and the conversation
 * @param stakes what the approval is for, a line each, such as {@code Amount: "Total 10 EUR"}. Show them with the question.
 */
public record ApprovalRequest(
        String traceId,
        String application,
        String window,
        String action,
        Set<Risk> risks,
        String reason,
        Map<String, String> context,
        List<String> stakes) {
    public ApprovalRequest {
        risks = Ordered.copyOf(Risk.class, risks);
        context = Ordered.copyOf(context);
        stakes = List.copyOf(stakes);
    }
}
