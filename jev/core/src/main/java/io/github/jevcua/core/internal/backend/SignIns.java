package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.host.Secret;
import java.util.Optional;

/** What the browser may answer when a server asks for an HTTP Basic sign-in. It is asked from any thread. */
@FunctionalInterface
public interface SignIns {
    SignIns NONE = origin -> Optional.empty();

    /** A user, and the secret that is their password. */
    record Account(String user, Secret password) {}

    Optional<Account> at(String origin);
}
