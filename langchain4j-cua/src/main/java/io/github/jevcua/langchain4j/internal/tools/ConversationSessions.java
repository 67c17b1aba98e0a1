package io.github.jevcua.langchain4j.internal.tools;

import io.github.jevcua.runtime.Session;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The session of each recent conversation. */
public final class ConversationSessions {
    private static final int MOST = 1000;

    private final Map<Object, Session> byMemoryId = new LinkedHashMap<>(16, 0.75f, true);
    private final Supplier<Session> opener;

    public ConversationSessions(Supplier<Session> opener) {
        this.opener = opener;
    }

    public synchronized Session session(Object memoryId) {
        if (byMemoryId.size() >= MOST && !byMemoryId.containsKey(memoryId)) {
            // An active one goes first: forgetting a paused or stopped one would set its conversation going again.
            byMemoryId.remove(byMemoryId.entrySet().stream()
                    .min(Comparator.comparing(entry -> entry.getValue().phase() != Session.Phase.ACTIVE))
                    .orElseThrow()
                    .getKey());
        }
        return byMemoryId.computeIfAbsent(memoryId, id -> opener.get());
    }

    public synchronized void forget(Object memoryId) {
        byMemoryId.remove(memoryId);
    }
}
