package io.github.jevcua.core.host;

import io.github.jevcua.core.Risk;
import io.github.jevcua.core.internal.Ordered;
import java.util.Map;
import java.util.Set;

/**
 * An action that waits for approval. It holds no secret. Only the runtime makes these.
 *
 * @param action such as {@code CLICK button "Send"}
 * @param reason why it is asked about
 * @param context what the caller gave to tell its runs apart, such as the user and the conversation
 */
public record ApprovalRequest(
        String traceId,
        String application,
        String window,
        String action,
        Set<Risk> risks,
        String reason,
        Map<String, String> context) {
    public ApprovalRequest {
        risks = Ordered.copyOf(Risk.class, risks);
        context = Ordered.copyOf(context);
    }
}
