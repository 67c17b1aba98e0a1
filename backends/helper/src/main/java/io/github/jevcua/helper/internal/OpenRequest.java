package io.github.jevcua.helper.internal;

import java.util.Map;

/**
 * The first message to a helper.
 *
 * @param provider the name of the provider's class
 * @param prefix put before every id that this helper gives out
 */
record OpenRequest(String provider, Map<String, String> environment, String prefix, Purpose purpose) {
    enum Purpose {
        DIAGNOSE,
        SERVE,
        /** As {@link #SERVE}, after a helper died with an action in flight. */
        RECOVER
    }
}
