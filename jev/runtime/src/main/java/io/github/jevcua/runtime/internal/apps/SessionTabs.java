package io.github.jevcua.runtime.internal.apps;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The windows that a session has opened, by their URL. */
public final class SessionTabs {
    final Map<String, String> own = new ConcurrentHashMap<>();

    /** An earlier session's, which must be loaded again before they are used. */
    final Map<String, String> handedOn = new ConcurrentHashMap<>();

    public void takeOver(SessionTabs earlier) {
        handedOn.putAll(earlier.own);
        earlier.own.clear();
    }
}
