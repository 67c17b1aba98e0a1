package io.github.jevcua.conformance;

import java.util.Set;

/** One check, which applies to a back end that has all that it needs. */
record Check(String name, Runnable steps, Set<Capability> needs) {
    Check(String name, Runnable steps, Capability... needs) {
        this(name, steps, Set.of(needs));
    }
}
